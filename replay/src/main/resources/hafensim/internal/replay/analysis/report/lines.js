// Panels of numbers. A run has a colour, and every line in a panel has its own dashes.

const BAND = 1.1;
const DASHES = { main: [[], [7, 4]], second: [[2, 2], [8, 3, 2, 3]] };

/**
 * A field is {name, label}, and may be `second` (thin), `stepped`, `filled`, have the `band` round it, or have more `digits`.
 * The y axis fits what is in view, unless it has a `range`; one with a `unit` has whole ticks,
 * and is told in words if it never moves. It is magnified to show a change of `finest`, as a share of the value.
 */
function addLines({ title, topic, height, fields, range, zero, unit, finest = 1e-4 }) {
  const all = runs.flatMap((run) => fields.filter((field) => run.tracks.has(field.name)).map((field) => lineOf(run, field)));
  if (!all.some((line) => line.track.present)) return emptySection(title, whyAbsent(topic, all.map(({ track }) => track)));
  const level = all[0].track.cells[0];
  if (unit && all.every(({ track }) => track.present && track.cells.every((cell) => cell === level))) {
    return emptySection(title, `${level} ${unit} in every frame.`);
  }
  const edges = all.filter((line) => line.band).flatMap((line) => [scaled(line, BAND), scaled(line, 1 / BAND)]);
  const drawn = [...edges, ...all];
  const y = { splits: undefined, space: 22, values: (_, ticks) => ticks.map((tick) => numberText(tick, 8)) };
  if (unit) y.incrs = Array.from({ length: 30 }, (_, i) => [1, 2, 5][i % 3] * 10 ** Math.floor(i / 3));
  addPlot(section(title, runs.map((run) => [...all.filter((line) => line.run === run).flatMap(legendOf), ...lacked(run, fields)])), {
    height,
    padding: [6, 24, 6, 0],
    data: uPlot.join(drawn.map((line) => [line.times, line.numbers])),
    series: [{}, ...drawn.map(seriesOf)],
    bands: edges.flatMap((edge, i) => (i % 2 ? [] : { series: [i + 1, i + 2], fill: () => colour(edge.run.colour, 0.13) })),
    range: range ?? (() => fit(drawn, zero, unit ? 1 : 0, finest)),
    y,
    draw: (brush) => drawHoles(brush, all),
  });
}

function lineOf(run, field) {
  const track = run.tracks.get(field.name);
  const holes = track.stretches().filter((stretch) => HOLES.has(stretch.cell));
  const dash = DASHES[field.second ? "second" : "main"][run.index];
  return { ...field, run, track, holes, dash, width: field.second ? 1.25 : 1.75, ...cornersOf(run, track, field.stepped) };
}

/**
 * The points of a line; a number is null where there is none to plot. A `stepped` one is level up to each change, and any is
 * level across a stall. Where changes were thinned away it slopes, since a step there would claim a time.
 */
function cornersOf(run, track, stepped) {
  const beforeStalls = new Set(run.stalls.map((stall) => track.indexAt(stall.to - 1e-5)));
  const [times, numbers] = [[], []];
  track.cells.forEach((cell, i) => {
    const number = HOLES.has(cell) ? null : Number(cell);
    const next = track.cells[i + 1] ?? cell;
    times.push(track.times[i]);
    numbers.push(number);
    if (next !== cell && !track.skips[i] && (stepped || beforeStalls.has(i))) {
      times.push(track.times[i + 1] - 5 * HAIR);
      numbers.push(number);
    }
  });
  return { times, numbers };
}

function scaled(line, factor) {
  return { ...line, width: 0, numbers: line.numbers.map((number) => (number === null ? null : number * factor)) };
}

function seriesOf(line) {
  const stroke = () => colour(line.run.colour);
  return {
    stroke,
    width: line.width,
    // On whole pixels, a gentle slope looks like steps that never were.
    pxAlign: line.stepped ? 1 : 0.25,
    dash: line.dash.map((length) => length * uPlot.pxRatio),
    fill: line.filled ? () => colour(line.run.colour, 0.13) : undefined,
    // Close up, dots tell the frames that were kept from the line between them.
    points: line.stepped ? { show: false } : { size: 4, space: 8, width: 0, fill: stroke, filter: loneValues },
  };
}

/** A value between two holes has no line, so it has a dot at any zoom. */
function loneValues(plot, series, shown) {
  if (shown || !plot.data[series].includes(null)) return null;
  const values = plot.data[series];
  const own = [...values.keys()].filter((i) => values[i] !== undefined);
  const isNumber = (i) => typeof values[i] === "number";
  const lone = own.filter((i, k) => isNumber(i) && !isNumber(own[k - 1]) && !isNumber(own[k + 1]));
  return lone.length > 0 ? lone : null;
}

function legendOf(line) {
  const area = (brush, box) => brush.fill(box, line.run.colour, 0.2);
  const picture = swatch((brush, box) => {
    if (line.filled) area(brush, { ...box, y: 5 });
    Object.assign(brush.context, { lineWidth: line.width, strokeStyle: colour(line.run.colour) });
    brush.context.setLineDash(line.dash);
    brush.context.stroke(new Path2D("M0 5H26"));
  });
  const read = (time) => line.track.textAt(time, (cell) => numberText(Number(cell), line.digits));
  const made = entry(picture, line.run.tag + line.label, read);
  made.title = line.name;
  return line.band ? [made, entry(swatch(area), `${line.run.tag}10% band`)] : [made];
}

/** The y range that holds all in view, with the points that lead into it and out of it. */
function fit(lines, withZero, leastTop, finest) {
  let least = withZero ? 0 : Infinity;
  let most = withZero ? leastTop : -Infinity;
  for (const { times, numbers } of lines) {
    const indexAt = (time) => lastBy(time, times.length, (i) => times[i]);
    const last = Math.min(indexAt(view.to) + 1, numbers.length - 1);
    for (let i = Math.max(indexAt(view.from), 0); i <= last; i++) {
      if (numbers[i] === null) continue;
      least = Math.min(least, numbers[i]);
      most = Math.max(most, numbers[i]);
    }
  }
  if (least > most) return [0, 1];
  const margin = Math.max((most - least) * 0.06, Math.abs(most) * finest, finest);
  return [least - margin, most + margin];
}

/** Each run has its own share of the height. */
function drawHoles(brush, lines) {
  const height = brush.height / runs.length;
  const done = new Set();
  for (const { run, holes } of lines) {
    for (const hole of holes) {
      const box = brush.box(hole, run.index * height, height);
      const key = box && `${box.x} ${box.y} ${box.width} ${hole.cell}`;
      if (box && !done.has(key)) brush.hole(box, hole.cell, run.tag);
      done.add(key);
    }
  }
}
