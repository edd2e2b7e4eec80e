// The map's panel: a canvas for each run, where its camera looks, and its keys and mouse.

const LEAST_MAP_UNITS = 8 * TILE;
const MAP_SCALES = [1e-5, 40];
const POINTER_REACH = 12;
const MOST_NAMED_UNDER = 3;

/** In a crowd, the few that are furthest out do not count. An object that was never placed is far from all. */
function boundsOf(places, trimmed) {
  const range = (axis) => {
    const sorted = Float64Array.from(places, (place) => place[axis]).sort();
    const skipped = trimmed ? Math.floor(sorted.length / 100) : 0;
    return [sorted[skipped], sorted.at(-1 - skipped)];
  };
  const [[left, right], [top, bottom]] = [range("x"), range("y")];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

class RunMap {
  constructor(run) {
    this.run = run;
    this.canvas = element("canvas");
    Object.assign(this.canvas, { tabIndex: 0, role: "img", ariaLabel: `${run.tag}The objects from above. Plus and minus zoom, and the arrows pan.` });
    this.count = element("p");
    this.told = element("p", "told");
    this.box = element("div", "map", this.canvas, this.count, this.told);
    this.camera = { x: 0, y: 0, scale: 1 };
    /** Whether the camera keeps all the objects in view, as it does until it is aimed at something. */
    this.roams = true;
    this.fitted = false;
    this.objects = [];
    /** The trail of the object that was last pointed at. */
    this.pointed = null;
    this.listen();
  }

  /** The scale at which bounds fill that share of the canvas. */
  scaleFor({ width, height }, share) {
    const fits = (pixels, units) => (pixels * share) / Math.max(units, LEAST_MAP_UNITS);
    return clamp(Math.min(fits(this.canvas.clientWidth, width), fits(this.canvas.clientHeight, height)), ...MAP_SCALES);
  }

  aim(bounds) {
    this.camera = { x: bounds.x, y: bounds.y, scale: this.scaleFor(bounds, 0.8) };
    this.fitted = true;
  }

  showAll() {
    Object.assign(this, { roams: true, fitted: false });
    this.draw();
  }

  /** At the object of a finding on movement, with its path, and for a ghost with the player who sees it. */
  aimAtChoice() {
    const trails = chosenTrails(this.run);
    Object.assign(this, { pointed: null, roams: trails.length === 0 || !MOVE_KINDS.has(view.chosen.finding.kind), fitted: false });
    if (this.roams) return;
    const { finding, time } = view.chosen;
    const near = objectsAt(this.run, frameAt(time.from)).filter(({ trail }) => trails.includes(trail) || (trail.player && finding.kind === "ghost-object"));
    const ends = trails.flatMap((trail) => pathOf(trail, pathSpan())).flatMap(({ start, end }) => [start, end]);
    const stays = trails.map((trail) => objectAt(trail, clamp(time.from, trail.from, trail.to - 0.001)) ?? trail.legs[0].start);
    this.aim(boundsOf([...near, ...near.map(({ leg }) => leg.sent), ...ends, ...stays]));
  }

  /** Only once they leave the view, so that the map does not shake as the cursor moves. */
  roam() {
    const origins = [...snaps(this.run).values()].map(({ start }) => start);
    const bounds = boundsOf([...this.objects, ...origins], true);
    const { x, y, scale } = this.camera;
    const needed = { width: bounds.width + 2 * Math.abs(bounds.x - x), height: bounds.height + 2 * Math.abs(bounds.y - y) };
    if (!this.fitted || this.scaleFor(needed, 1) < scale) this.aim(bounds);
  }

  draw() {
    const { canvas, run } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    this.objects = objectsAt(run, view.cursor);
    if (this.roams && this.objects.length > 0) this.roam();
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    const context = canvas.getContext("2d");
    context.scale(devicePixelRatio, devicePixelRatio);
    this.painter = new MapPainter(new Brush(context, width, height), this.camera, run);
    this.painter.draw(this.objects);
    this.tell();
  }

  tell() {
    const { objects, run } = this;
    const count = (test, words) => (objects.some(test) ? `, ${objects.filter(test).length} ${words}` : "");
    const moving = count(({ leg, stale }) => leg.mode && leg.mode !== "still" && !stale, "moving");
    const unknown = run.lacksMovement ? "This log has no movement. These are the places last sent, and any object may have been walking." : "";
    const none = view.cursor > run.until || view.cursor < run.start;
    const total = none ? "No frame" : countText(objects.length, "object") + moving + count(({ stale }) => stale, "with an older place");
    const held = run.mapLacksObjects && !none ? run.tracks.get("gobs.count").textAt(view.cursor) : null;
    const lacking = held === null || held === `${objects.length}` ? "" : `The client holds ${held}, and the page may lack some. `;
    this.count.replaceChildren(`${run.tag}${total}. `, element("span", "alarm", lacking + unknown));
    const gob = this.pointed?.gob ?? view.chosen?.time.gob;
    const object = objects.find(({ trail }) => (gob === undefined ? trail.player : trail.gob === gob));
    this.told.textContent = object ? objectText(object) + this.aside(object) : gob === undefined ? "Point at an object for its place." : `Object ${gob} is not on the map at this time.`;
  }

  /** Takes pixels, and a factor to zoom by about a point that is so far from the middle. */
  steer({ x = 0, y = 0, factor = 1, about = { x: 0, y: 0 } }) {
    const { camera } = this;
    const scale = clamp(camera.scale * factor, ...MAP_SCALES);
    const moved = (axis, pixels) => camera[axis] + (pixels + about[axis]) / camera.scale - about[axis] / scale;
    Object.assign(this, { roams: false, camera: { x: moved("x", x), y: moved("y", y), scale } });
    this.draw();
  }

  /** Inside a ring it is the topmost ringed object, and at a snap's origin the one that left it. Elsewhere it is the nearest. */
  pointAt(point) {
    const { painter } = this;
    const apart = (place) => unitsApart(painter.pixel(place), point);
    const marked = [...[...painter.snaps.values()].map(({ start }) => start), ...painter.ringed];
    const near = this.objects.filter((object) => apart(object) < POINTER_REACH).sort((a, b) => apart(a) - apart(b));
    const closest = Math.min(...marked.map(apart), RING_PIXELS);
    this.pointed = (marked.findLast((place) => apart(place) <= closest + 1) ?? near[0])?.trail ?? null;
    this.tell();
  }

  /** What the map shows of an object besides its own mark. */
  aside(object) {
    const snap = this.painter.snaps.get(object.trail.gob);
    const under = this.objects.filter((other) => other !== object && unitsApart(other, object) * this.camera.scale < 2);
    const ids = under.slice(0, MOST_NAMED_UNDER).map(({ trail }) => trail.gob).join(", ");
    const more = under.length > MOST_NAMED_UNDER ? ` and ${under.length - MOST_NAMED_UNDER} more` : "";
    return (snap ? ` It snapped from ${placeText(snap.start)} to ${placeText(snap.end)}.` : "") + (ids ? ` Also here: ${ids}${more}.` : "");
  }

  listen() {
    const { canvas } = this;
    const keys = new Map([
      ["+", { factor: 2 }], ["=", { factor: 2 }], ["-", { factor: 1 / 2 }],
      ["ArrowLeft", { x: -60 }], ["ArrowRight", { x: 60 }], ["ArrowUp", { y: -60 }], ["ArrowDown", { y: 60 }],
    ]);
    canvas.addEventListener("keydown", (event) => {
      if (!keys.has(event.key) || isShortcut(event)) return;
      event.preventDefault();
      event.stopPropagation();
      this.steer(keys.get(event.key));
    });
    let held = null;
    canvas.addEventListener("pointerdown", (event) => {
      held = event;
      canvas.setPointerCapture(event.pointerId);
      this.pointAt({ x: event.offsetX, y: event.offsetY });
    });
    canvas.addEventListener("lostpointercapture", () => (held = null));
    canvas.addEventListener("pointermove", (event) => {
      if (!held) return this.pointAt({ x: event.offsetX, y: event.offsetY });
      this.steer({ x: held.clientX - event.clientX, y: held.clientY - event.clientY });
      held = event;
    });
    canvas.addEventListener("dblclick", () => this.showAll());
    const onWheel = (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const about = { x: event.offsetX - canvas.clientWidth / 2, y: event.offsetY - canvas.clientHeight / 2 };
      this.steer({ factor: 1.5 ** -turnOf(event), about });
    };
    canvas.addEventListener("wheel", onWheel, { passive: false });
  }
}

function mapLegend() {
  const middle = { x: 13, y: 5 };
  const key = (text, draw) => entry(swatch(({ context }) => draw(context)), text);
  const line = (paint, dash) => (context) => strokeLine(context, { x: 0, y: 5 }, { x: 26, y: 5 }, colour(paint), 2, dash);
  const any = (test) => runs.some((run) => run.trails.some(({ legs }) => legs.some(test)));
  const sent = key("sent", (context) => MARKS.sent(context, middle, colour("ink")));
  const stale = any((leg) => leg.skips < Infinity) ? [key(`${ABOUT} older place`, (context) => MARKS.ring(context, middle, colour("quiet"), 3.5, 1))] : [];
  if (!any((leg) => leg.mode)) return [sent];
  return [
    key("drawn, still", (context) => MARKS.drawn(context, middle, colour("quiet"))),
    key("drawn, moving", (context) => MARKS.drawn(context, middle, colour("a"), 4)),
    sent,
    key("path", line("a")),
    key("jump", line("fault", JUMP_DASH)),
    ...stale,
  ];
}

/** One for each run, or none if no object joined. */
const maps = [];

function addMap() {
  if (runs.every((run) => run.trails.length === 0)) {
    const why = whyAbsent("objects");
    return emptySection("Map", why.startsWith("Absent") ? "No object is known to have joined." : why);
  }
  maps.push(...runs.map((run) => new RunMap(run)));
  const each = (act) => () => maps.forEach(act);
  const controls = element(
    "div",
    "steering",
    button(each((map) => map.steer({ factor: 2 })), "Closer"),
    button(each((map) => map.steer({ factor: 1 / 2 })), "Further"),
    button(each((map) => map.showAll()), "All objects"),
  );
  section("Map", [mapLegend()]).append(element("div", "atlas", controls, element("div", "maps", ...maps.map((map) => map.box))));
  const draw = each((map) => map.draw());
  view.onChoose.push(each((map) => map.aimAtChoice()));
  view.onPoint.push(draw);
  darkScheme.addEventListener("change", draw);
  maps.forEach((map) => new ResizeObserver(() => map.draw()).observe(map.canvas));
}
