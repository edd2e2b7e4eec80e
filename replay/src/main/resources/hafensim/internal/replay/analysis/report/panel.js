// A uPlot on the shared time axis, with its heading, its cursor and its mouse.

const GUTTER = 150;
const TICK_SECONDS = [
  0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800,
  3600, 7200, 21600, 43200, 86400, 172800, 604800,
];

const axisStyle = () => ({
  font: FONT,
  stroke: () => colour("quiet"),
  grid: { stroke: () => colour("grid"), width: 1 },
  ticks: { show: false },
});

/** Adds a section to the page, and gives it. A legend's entries come in groups, which wrap whole if they can. */
function section(title, groups) {
  const legend = element("div", "legend", ...groups.map((entries) => element("div", "legend", ...entries)));
  const made = element("section", "panel", element("div", "heading", element("h2", "", title), legend));
  made.setAttribute("aria-label", title);
  byId("panels").append(made);
  return made;
}

/** In place of a plot that would have nothing in it. */
function emptySection(title, why) {
  section(title, [[element("span", "quiet", why)]]);
}

function whyAbsent(topic) {
  if (runs.every((run) => run.frames === 0)) return "No frame ran.";
  if (runs.every((run) => run.trimmed.includes(topic))) return `The log was trimmed of its ${topic}.`;
  return "Absent in every frame.";
}

/** A legend's entry. `read` gives its value at a time. */
function entry(picture, text, read) {
  const made = element("span", "entry", picture ?? "", text);
  if (read) {
    const value = made.appendChild(element("b"));
    view.onPoint.push(() => (value.textContent = read(view.cursor) ?? "–"));
  }
  return made;
}

/** The legend's entry for those of a panel's fields that a run does not have. */
function lacked(run, fields) {
  const names = fields.map((field) => field.name).filter((name) => !run.tracks.has(name));
  return names.length > 0 ? [element("span", "entry quiet", `${run.tag}has no ${names.join(", ")}`)] : [];
}

/** Calls `draw` with a brush for the plot's inner area. */
function withBrush(plot, draw) {
  const { ctx, bbox } = plot;
  ctx.save();
  ctx.beginPath();
  ctx.rect(bbox.left, bbox.top, bbox.width, bbox.height);
  ctx.clip();
  ctx.setTransform(uPlot.pxRatio, 0, 0, uPlot.pxRatio, bbox.left, bbox.top);
  draw(new Brush(ctx, bbox.width / uPlot.pxRatio, bbox.height / uPlot.pxRatio));
  ctx.restore();
}

/** What lies behind every plot: the stalls, and the chosen finding. */
function backdrop(brush) {
  for (const stall of runs.flatMap((run) => run.stalls)) {
    const box = brush.box(stall, 0, brush.height, 1);
    if (box) brush.fill(box, "quiet", 0.15);
  }
  const box = view.chosen && brush.box(view.chosen.span);
  if (box) brush.fill(box, "chosen", box.width > 4 ? 0.13 : 0.7);
}

/** `draw` paints over the series. `options` are uPlot's, but for `x` and `y`, which add to its axes. */
function addPlot(parent, { height, draw, data = [[0, view.end], [null, null]], x = {}, y = {}, ...options }) {
  const plot = new uPlot(
    {
      width: parent.clientWidth,
      height,
      padding: [0, 24, 0, 0],
      legend: { show: false },
      series: [{}, {}],
      cursor: { x: false, y: false, points: { show: false }, drag: { setScale: false, dist: 4 }, bind: { dblclick: () => null } },
      ...options,
      scales: { x: { time: false, range: () => [view.from, view.to] }, y: { range: options.range ?? [0, 1] } },
      axes: [
        { ...axisStyle(), incrs: TICK_SECONDS, space: 90, size: 0, values: () => [], ...x },
        { ...axisStyle(), size: GUTTER, splits: () => [], ...y },
      ],
      hooks: {
        drawClear: [(self) => draw && withBrush(self, backdrop)],
        draw: [(self) => draw && withBrush(self, draw)],
        setScale: [(self) => (parent.dataset.shown = `${self.scales.x.min} ${self.scales.x.max}`)],
        setSelect: [zoomToSelection],
      },
    },
    data,
    parent,
  );
  view.onShow.push(() => plot.setScale("x", { min: view.from, max: view.to }));
  darkScheme.addEventListener("change", () => plot.redraw());
  new ResizeObserver(() => {
    if (plot.width !== parent.clientWidth) plot.setSize({ width: parent.clientWidth, height });
  }).observe(parent);
  followMouse(plot);
  return plot;
}

function zoomToSelection(plot) {
  const { left, width } = plot.select;
  if (width > 0) {
    plot.setSelect({ left: 0, width: 0 }, false);
    view.show(plot.posToVal(left, "x"), plot.posToVal(left + width, "x"));
  }
}

function followMouse(plot) {
  const cursor = plot.over.appendChild(element("div", "cursor"));
  view.onPoint.push(() => (cursor.style.left = `${((view.cursor - view.from) / view.width) * 100}%`));
  plot.over.addEventListener("mousemove", (event) => {
    view.point(plot.posToVal(event.clientX - plot.over.getBoundingClientRect().left, "x"));
  });
  plot.over.addEventListener("dblclick", () => view.reset());
  // The wheel alone still scrolls the page.
  const onWheel = (event) => {
    const turn = clamp((event.deltaY || event.deltaX) / 100, -1, 1);
    if (event.ctrlKey || event.metaKey) view.zoom(1.5 ** turn);
    else if (event.shiftKey) view.pan(turn / 8);
    else return;
    event.preventDefault();
  };
  plot.over.addEventListener("wheel", onWheel, { passive: false });
}

/** The one labelled time axis, which stays at the top of the window. */
function addTimeAxis() {
  const now = element("span");
  now.id = "now";
  const parent = byId("top").appendChild(element("div", "panel", now));
  const ticks = { show: true, size: 4, width: 1, stroke: () => colour("quiet") };
  addPlot(parent, { height: 28, x: { side: 0, size: 24, gap: 2, ticks, values: (_, times) => times.map(timeText) } });
  // In seconds, as the causes of a finding are.
  view.onPoint.push(() => (now.textContent = `Cursor at ${Number(view.cursor.toFixed(3))}s`));
}
