// Draws one run's objects from above. A camera is {x, y, scale}: the place in the middle, and the pixels for a unit.

const PATH_SECONDS = 5;
const SNAP_SHOWN_SECONDS = 0.5;
const RING_PIXELS = 7;

/** More objects than this are drawn smaller, so that they stay apart. */
const CROWD = 300;

/** The marks of the map. Each takes a point in pixels and a colour. */
const MARKS = {
  drawn: (context, { x, y }, paint, radius = 3) => {
    context.fillStyle = paint;
    // A village has thousands, and so small a square looks the same and is much quicker.
    if (radius < 2) return context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
  },
  ring: (context, { x, y }, paint, radius = 7, width = 1.5) => {
    Object.assign(context, { strokeStyle: paint, lineWidth: width });
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.stroke();
  },
  sent: (context, { x, y }, paint, arm = 4) => {
    strokeLine(context, { x: x - arm, y }, { x: x + arm, y }, paint, 1.25);
    strokeLine(context, { x, y: y - arm }, { x, y: y + arm }, paint, 1.25);
  },
};
const JUMP_DASH = [6, 4];

function strokeLine(context, start, end, paint, width = 1, dash = []) {
  Object.assign(context, { strokeStyle: paint, lineWidth: width });
  context.setLineDash(dash);
  context.beginPath();
  context.moveTo(start.x, start.y);
  context.lineTo(end.x, end.y);
  context.stroke();
  context.setLineDash([]);
}

/** The span round the chosen time whose paths are drawn. A ghost can last all session, so only its start has them. */
function pathSpan() {
  const { finding, time } = view.chosen;
  const to = finding.kind === "move-freeze" ? time.to : Math.min(time.to, time.from + 2 * PATH_SECONDS);
  return { from: time.from - PATH_SECONDS, to: to + PATH_SECONDS };
}

/** The trails of the chosen time's object that are near that time. A ghost has two. */
function chosenTrails(run) {
  if (view.chosen?.time.gob === undefined) return [];
  const { from, to } = pathSpan();
  return run.trails.filter((trail) => trail.gob === view.chosen.time.gob && trail.from <= to && trail.to >= from);
}

/** A word for each object that has a finding at the cursor, by id. */
function troubles(run) {
  const words = new Map();
  for (const { kind, times } of findings.filter((finding) => MOVE_KINDS.has(finding.kind))) {
    for (const telling of times.map((time) => tellingIn(run, time)).filter(Boolean)) {
      const to = kind === "move-snap" ? telling.to + SNAP_SHOWN_SECONDS : kind === "ghost-object" ? frameAt(telling.to) : telling.to;
      if (telling.from <= view.cursor && view.cursor <= to) words.set(telling.gob, MOVE_KINDS.get(kind));
    }
  }
  return words;
}

/** For each object that has just snapped at the cursor, by id: where it was drawn before and after. */
function snaps(run) {
  const found = new Map();
  for (const { times } of findings.filter((finding) => finding.kind === "move-snap")) {
    for (const { gob, from, to } of times.map((time) => tellingIn(run, time)).filter(Boolean)) {
      if (view.cursor < from || view.cursor > to + SNAP_SHOWN_SECONDS) continue;
      const trail = run.trails.find((each) => each.gob === gob && objectAt(each, frameAt(from)));
      const [start, end] = [frameAt(from) - 0.001, frameAt(from)].map((time) => trail && objectAt(trail, time));
      if (start && !start.stale && !end.stale) found.set(gob, { start, end });
    }
  }
  return found;
}

class MapPainter {
  constructor(brush, camera, run) {
    Object.assign(this, { brush, camera, run, context: brush.context, still: colour("quiet"), moving: colour(run.colour) });
  }

  pixel({ x, y }) {
    const { brush, camera } = this;
    return { x: brush.width / 2 + (x - camera.x) * camera.scale, y: brush.height / 2 + (y - camera.y) * camera.scale };
  }

  draw(objects) {
    const chosen = chosenTrails(this.run);
    this.crowded = objects.length > CROWD;
    const tiles = this.grid();
    if (view.chosen) this.run.trails.forEach((trail) => chosen.includes(trail) || this.path(trail, false));
    chosen.forEach((trail) => this.path(trail, true));
    const words = troubles(this.run);
    /** Those that have a ring. They lie over the others. */
    this.ringed = objects.filter(({ trail }) => trail.player || words.has(trail.gob) || chosen.includes(trail));
    this.ringed.sort((a, b) => words.has(a.trail.gob) - words.has(b.trail.gob) || chosen.includes(a.trail) - chosen.includes(b.trail));
    this.snaps = snaps(this.run);
    const ringed = new Set(this.ringed);
    [...objects.filter((object) => !ringed.has(object)), ...ringed].forEach((object) => this.object(object, chosen.includes(object.trail)));
    this.snaps.forEach((snap) => this.snap(snap));
    for (const trail of chosen.filter(({ to }) => to <= view.cursor)) {
      MARKS.ring(this.context, this.pixel(trail.legs.at(-1).end), colour("quiet"), 4);
      this.name(trail.legs.at(-1).end, `left at ${timeText(trail.to)}`, "quiet", 14);
    }
    for (const object of ringed) {
      const word = words.get(object.trail.gob);
      MARKS.ring(this.context, this.pixel(object), colour(word ? "fault" : chosen.includes(object.trail) ? "chosen" : "ink"), RING_PIXELS, 2);
      const label = [object.trail.player ? "player" : chosen.includes(object.trail) ? object.trail.gob : "", word ?? ""];
      this.name(object, label.join(" ").trim(), word ? "fault" : "ink", -13);
    }
    this.brush.label({ x: 2, y: this.brush.height - 16, width: 200, height: 14 }, `A square is ${countText(tiles, "tile")} wide`, "quiet", "paper");
  }

  /** Gives the tiles from one line to the next. */
  grid() {
    const { brush, camera, context } = this;
    let tiles = 1;
    for (let i = 0; tiles * TILE * camera.scale < 24; i++) tiles *= i % 2 ? 2 : 5;
    const step = tiles * TILE * camera.scale;
    const origin = this.pixel({ x: 0, y: 0 });
    for (let x = origin.x % step; x < brush.width; x += step) strokeLine(context, { x, y: 0 }, { x, y: brush.height }, colour("grid"));
    for (let y = origin.y % step; y < brush.height; y += step) strokeLine(context, { x: 0, y }, { x: brush.width, y }, colour("grid"));
    return tiles;
  }

  path(trail, chosen) {
    const span = pathSpan();
    if (trail.from > span.to || trail.to < span.from) return;
    for (const { start, end, jump } of pathOf(trail, span)) {
      const paint = chosen ? colour(jump ? "fault" : this.run.colour) : colour("quiet", 0.45);
      strokeLine(this.context, this.pixel(start), this.pixel(end), paint, chosen ? 2.5 : 1, jump ? JUMP_DASH : []);
      if (chosen && unitsApart(start, end) * this.camera.scale > 30) this.arrow(this.pixel(start), this.pixel(end), paint);
    }
  }

  snap({ start, end }) {
    // A chosen object's path has this line already.
    if (!chosenTrails(this.run).includes(start.trail)) strokeLine(this.context, this.pixel(start), this.pixel(end), colour("fault"), 1.5, JUMP_DASH);
    MARKS.ring(this.context, this.pixel(start), colour("fault"), 4, 2);
    this.name(start, "from", "fault", -13);
  }

  /** Half-way along a line, to show which way it went. */
  arrow(start, end, paint) {
    const tip = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
    const back = Math.atan2(start.y - end.y, start.x - end.x);
    for (const angle of [back - 0.6, back + 0.6]) {
      strokeLine(this.context, tip, { x: tip.x + 9 * Math.cos(angle), y: tip.y + 9 * Math.sin(angle) }, paint, 2);
    }
  }

  object(object, chosen) {
    const { context, camera } = this;
    const { mode, sent } = object.leg;
    const [at, sentAt] = [this.pixel(object), this.pixel(sent)];
    const size = this.crowded ? clamp(camera.scale * 4, 1.2, 3) : 3;
    if (!mode) return MARKS.sent(context, at, colour("ink", object.stale ? 0.35 : 0.8), size + 1);
    const paint = mode === "still" ? this.still : this.moving;
    if (chosen || unitsApart(at, sentAt) > 2) {
      strokeLine(context, at, sentAt, colour("ink", chosen ? 0.8 : 0.3), 1, [1, 3]);
      MARKS.sent(context, sentAt, colour("ink", chosen ? 1 : 0.6), chosen ? 6 : size + 1);
      if (chosen && unitsApart(at, sentAt) > 20) this.name(sent, "sent", "ink", 13);
    }
    if (object.stale) MARKS.ring(context, at, paint, size + 0.5, 1);
    else MARKS.drawn(context, at, paint, mode === "still" ? size : size + 1);
  }

  name(place, text, paint, down) {
    const { x, y } = this.pixel(place);
    const width = this.brush.textWidth(text) + 8;
    if (x >= 0 && x <= this.brush.width) {
      this.brush.label({ x: clamp(x - width / 2, 0, this.brush.width - width), y: y + down - 7 + Math.sign(down) * 2, width, height: 14 }, text, paint, "paper");
    }
  }
}
