// A uPlot on the shared time axis, with its heading and its legend.

/** The room at the left of every plot, which page.css sets by the window's width. */
const gutter = () => parseInt(getComputedStyle(document.documentElement).getPropertyValue("--gutter"));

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

/** Takes the tracks that have no value to plot. */
function whyAbsent(topic, tracks = []) {
  if (runs.every((run) => run.frames === 0)) return "No frame ran.";
  if (runs.every((run) => run.trimmed.includes(topic))) return `This replay has no ${topic}.`;
  const any = (cell) => tracks.some((track) => track.cells.includes(cell));
  return `${any("?") ? (any("") ? "Unknown or absent" : "Unknown") : "Absent"} in every frame.`;
}

/** A legend's entry. `read` gives its value at a time. */
function entry(picture, text, read) {
  const made = element("span", "entry", picture ?? "", text);
  if (read) {
    const value = made.appendChild(element("b"));
    view.onPoint.push(() => {
      value.textContent = read(view.cursor) ?? "–";
      const rough = value.textContent.startsWith(ABOUT);
      value.classList.toggle("rough", rough);
      value.title = rough ? "Thinned: this is the value of an earlier frame." : "";
    });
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

/** What lies behind every plot: the stalls, the chosen finding, and where two runs part. */
function backdrop(brush) {
  for (const stall of runs.flatMap((run) => run.stalls)) {
    const box = brush.box(stall, 0, brush.height, 1);
    if (box) brush.fill(box, "quiet", 0.15);
  }
  const box = view.chosen && brush.box(view.chosen.time);
  if (box) brush.fill(box, "chosen", box.width > 4 ? 0.13 : 0.7);
  const parting = typeof pairing?.first === "number" && brush.box({ from: pairing.first, to: pairing.first }, 0, brush.height, 1);
  if (parting) brush.fill(parting, "ink", 0.3);
}

/** `draw` paints over the series, and `click` is for followMouse. `options` are uPlot's, but for `x` and `y`, which add to its axes. */
function addPlot(parent, { height, draw, click, data = [[0, view.end], [null, null]], x = {}, y = {}, ...options }) {
  const plot = new uPlot(
    {
      width: parent.clientWidth,
      height,
      padding: [0, 24, 0, 0],
      legend: { show: false },
      series: [{}, {}],
      cursor: { show: false },
      select: { show: false },
      ...options,
      scales: { x: { time: false, range: () => [view.from, view.to] }, y: { range: options.range ?? [0, 1] } },
      axes: [
        { ...axisStyle(), incrs: TICK_SECONDS, space: 90, size: 0, values: () => [], ...x },
        { ...axisStyle(), size: gutter, splits: () => [], ...y },
      ],
      hooks: {
        drawClear: [(self) => draw && withBrush(self, backdrop)],
        draw: [(self) => draw && withBrush(self, draw)],
        setScale: [(self) => (parent.dataset.shown = `${self.scales.x.min} ${self.scales.x.max}`)],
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
  followMouse(plot.over, click);
  return plot;
}

/** The one labelled time axis, which stays at the top of the window. */
function addTimeAxis() {
  const now = element("span");
  now.id = "now";
  const parent = byId("top").appendChild(element("div", "panel", now));
  const ticks = { show: true, size: 4, width: 1, stroke: () => colour("quiet") };
  addPlot(parent, { height: 28, x: { side: 0, size: 24, gap: 2, ticks, values: (_, times) => times.map(timeText) } });
  // A run that began later has its own time too, which is the one that a command takes.
  const later = runs.filter((run) => run.start > 0);
  const own = (run) => (view.cursor < run.start ? "" : `, which is ${timeText(view.cursor - run.start)} for ${run.letter}`);
  now.classList.toggle("long", later.length > 0);
  view.onPoint.push(() => (now.textContent = `Cursor at ${timeText(view.cursor)}${later.map(own).join("")}`));
}
