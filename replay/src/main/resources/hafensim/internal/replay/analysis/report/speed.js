// The panels of where the time and the memory went: frame lengths, the heap, and the sampled stacks.

const SPEED_KINDS = new Set(["frame-stall", "frame-stutter", "low-frame-rate", "memory-growth"]);
const MOST_CAUSES = 12;
const MOST_STACKS = 5;

const isObserved = (run) => run.tracks.has("heap") || run.sampled.samples.length > 0;

function addSpeed() {
  addLines({
    title: "Frame length",
    height: runs.some(isObserved) ? 110 : 64,
    zero: true,
    unit: "milliseconds",
    fields: [{ name: "frame", label: "milliseconds", stepped: true }],
  });
  if (!runs.some((run) => run.live)) return;
  if (tracksNamed("heap").length === 0) emptySection("Heap", "The log has no run of the collector.");
  else addLines({ title: "Heap", height: 90, zero: true, fields: [{ name: "heap", label: "MB after a collection, with any old garbage" }] });
  if (runs.every((run) => run.sampled.samples.length === 0)) return emptySection("Stacks", "The log has no samples of slow frames.");
  const panel = section("Stacks", [[element("span", "quiet", "Of slow frames in the time in view, as recorded. Zoom and pan to choose it.")]]);
  for (const run of runs) listStacks(run, panel.appendChild(element("div", "stacks")));
}

/** Pairs of a key and its items, the most frequent first. */
function byFrequency(items, keyOf) {
  const groups = new Map();
  for (const item of items) (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item))).push(item);
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}

/** A cause stays open, and keeps the focus, as the time in view changes. */
function listStacks(run, parent) {
  const { samples, stacks, lines } = run.sampled;
  const linesOf = stacks.map((stack) => stack.split(",").map((number) => lines[number]));
  const open = new Set();
  view.onShow.push(() => {
    const rows = [...parent.querySelectorAll("details")];
    rows.forEach((row) => (row.open ? open.add(row.dataset.cause) : open.delete(row.dataset.cause)));
    const focused = rows.find((row) => row.contains(document.activeElement))?.dataset.cause;
    const inView = samples.filter(({ at }) => at >= view.from && at <= view.to);
    const causes = byFrequency(inView, ({ stack }) => linesOf[stack][0]);
    const shown = causes.slice(0, MOST_CAUSES).map(([cause, own]) => causeRow(cause, own, inView.length, linesOf));
    const title = element("p", "", `${run.tag}${countText(inView.length, "sample")} from ${spanText(view)}`);
    parent.replaceChildren(title, ...shown, ...rarer(causes, MOST_CAUSES));
    shown.forEach((row) => (row.open = open.has(row.dataset.cause)));
    if (focused) (shown.find((row) => row.dataset.cause === focused)?.firstChild ?? byId("panels")).focus({ preventScroll: true });
  });
}

function causeRow(cause, samples, total, linesOf) {
  const stacks = byFrequency(samples, ({ stack }) => stack);
  const whole = ([stack, own]) => element("pre", "", element("b", "", countText(own.length, "sample")), "\n", linesOf[stack].slice(1).join("\n"));
  const share = element("b", "", `${samples.length} (${Math.round((100 * samples.length) / total)}%)`);
  const row = element("details", "", element("summary", "", share, " ", cause), ...stacks.slice(0, MOST_STACKS).map(whole), ...rarer(stacks, MOST_STACKS));
  row.dataset.cause = cause;
  return row;
}

/** Says how many samples the groups that are not shown have. */
function rarer(groups, shown) {
  const count = groups.slice(shown).reduce((sum, [, own]) => sum + own.length, 0);
  return count > 0 ? [element("p", "quiet", `And ${countText(count, "sample")} of rarer stacks. Zoom in to see them.`)] : [];
}
