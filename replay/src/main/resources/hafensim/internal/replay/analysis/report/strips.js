// Panels of rows: the light's colours, night and season, and the weather.

const ROW = 19;

/** A row is {label, draw(brush, y, height)}. */
function addRows(title, groups, rows, click) {
  const draw = (brush) => rows.forEach((row, i) => row.draw(brush, i * ROW + 2, ROW - 3));
  const plot = addPlot(section(title, groups), { height: rows.length * ROW + 1, draw, click });
  rows.forEach((row, i) => {
    const label = plot.over.appendChild(element("span", "label", row.label));
    label.title = row.label;
    label.style.top = `${i * ROW + 1}px`;
  });
  return plot;
}

/** `distance` says how unlike two cells are. */
function stripOf({ run, label, track, paint, framed, distance = (a, b) => Number(a !== b) }) {
  const stretches = track.stretches();
  const apart = (a, b) => (HOLES.has(a.cell) || HOLES.has(b.cell) ? 999 * (a.cell !== b.cell) : distance(a.cell, b.cell));
  const draw = (brush, y, height) => {
    const shown = stretches.filter((stretch) => stretch.to >= view.from && stretch.from <= view.to);
    const put = (stretch, thinnest) => {
      const box = brush.box(stretch, y, height, thinnest);
      if (HOLES.has(stretch.cell)) brush.hole(box, stretch.cell);
      else paint(brush, box, stretch.cell, run);
    };
    const fillsAPixel = ({ from, to }) => Math.round(brush.x(to)) > Math.round(brush.x(from));
    shown.filter((stretch) => fillsAPixel(stretch) || stretch === shown.at(-1)).forEach((stretch) => put(stretch, 1));
    flashes(brush, shown, apart).forEach((stretch) => put(stretch, 2));
    // Or a white light on a white page would look like no light.
    const whole = framed && stretches.length > 0 && brush.box({ from: stretches[0].from, to: stretches.at(-1).to }, y, height);
    if (whole) brush.outline(whole, "grid");
  };
  return { label: run.tag + label, draw };
}

/** Of the stretches too short to see, the one in each pixel that is least like what is on either side. */
function flashes(brush, stretches, apart) {
  const column = (stretch) => Math.round(brush.x(stretch.from));
  const found = [];
  for (let first = 0, last = 0; first < stretches.length; first = ++last) {
    while (last + 1 < stretches.length && column(stretches[last + 1]) === column(stretches[first])) last++;
    const [before, after] = [stretches[first - 1], stretches[last]];
    const oddness = (stretch) => Math.min(before ? apart(stretch, before) : Infinity, apart(stretch, after));
    const oddest = stretches.slice(first, last + 1).reduce((a, b) => (oddness(b) > oddness(a) ? b : a));
    if (oddness(oddest) > 0) found.push(oddest);
  }
  return found;
}

/** A field is {name, label, paint}, and may be `framed` or have a `distance`. */
function addStrips({ title, topic, fields }) {
  const all = fields.flatMap((field) => runs.map((run) => ({ ...field, run, track: run.tracks.get(field.name) }))).filter(({ track }) => track);
  if (!all.some(({ track }) => track.present)) return emptySection(title, whyAbsent(topic, all.map(({ track }) => track)));
  const legend = ({ run, name, label, track }) => Object.assign(entry(null, run.tag + label, (time) => track.textAt(time)), { title: name });
  addRows(title, runs.map((run) => [...all.filter((each) => each.run === run).map(legend), ...lacked(run, fields)]), all.map(stripOf));
}

function colourField(name, label) {
  const channel = (cell, at) => parseInt(cell.slice(at, at + 2), 16);
  return {
    name,
    label,
    framed: true,
    paint: (brush, box, cell) => brush.fill(box, cell.slice(0, 7)),
    distance: (a, b) => Math.max(...[1, 3, 5].map((at) => Math.abs(channel(a, at) - channel(b, at)))),
  };
}

function paintNight(brush, box, cell) {
  const night = cell === "true";
  brush.fill(box, night ? "night" : "day");
  brush.label(box, night ? "night" : "day", night ? "#ffffff" : "#1b1f24");
}

function paintSeason(brush, box, cell) {
  brush.fill(box, "paper");
  brush.fill(box, "quiet", 0.12 + 0.1 * (Number(cell) & 3));
  brush.fill({ ...box, width: 1 }, "quiet");
  brush.label(box, `season ${cell}`, "ink");
}

function paintWeather(brush, box, cell, run) {
  brush.fill(box, "paper", cell === "none" && box.width > 2 ? 0 : 1);
  if (cell === "drawn") brush.fill(box, run.colour, 0.75);
  if (cell === "withheld") brush.hatch(box, run.colour);
  if (cell === "withheld" || cell === "held") brush.outline(box, run.colour);
}

function addWeather() {
  const all = runs.flatMap((run) => (run.weathers ?? []).map((track) => ({ run, track })));
  if (all.length === 0) {
    return emptySection("Weather", runs.some((run) => run.weathers) ? "None was held." : whyAbsent("weather", tracksNamed("weather.held")));
  }
  all.sort((a, b) => (a.track.name > b.track.name) - (a.track.name < b.track.name));
  const key = (cell, text) => entry(swatch((brush, box) => paintWeather(brush, box, cell, runs[0])), text);
  const entries = [key("drawn", "held and drawn"), key("withheld", "held, not drawn")];
  if (all.some(({ track }) => track.cells.includes("held"))) entries.push(key("held", "held; drawing unknown"));
  for (const run of runs) {
    const [held, drawn] = ["weather.held", "weather.drawn"].map((name) => run.tracks.get(name));
    const read = (time) => {
      if (held.cellAt(time) === undefined || HOLES.has(held.cellAt(time))) return held.textAt(time);
      const rough = held.roughAt(time) || drawn.roughAt(time) ? ABOUT : "";
      return `${rough}${drawn.cellAt(time)} of ${held.cellAt(time)}`;
    };
    entries.push(entry(null, `${run.tag}drawn`, read));
  }
  addRows("Weather", [entries], all.map(({ run, track }) => stripOf({ run, label: track.name, track, paint: paintWeather })));
}
