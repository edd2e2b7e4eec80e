// The rows of findings, stalls, settings and marks, and the list that reaches them by keyboard.

const CLICK_SLACK = 5;

function paintFinding(brush, box, fault) {
  brush.fill(box, fault ? "fault" : "paper");
  if (!fault) brush.outline(box, "quiet");
  // Parts it from one that it lies over.
  brush.fill({ ...box, x: box.x - 1, width: 1 }, "paper");
}

/**
 * An event is a span with `text` and `go`. Its text goes beside it, or else inside, where there is room.
 * Faults are drawn last, with their texts, so that no note lies over one.
 */
function eventRow(label, events, paint) {
  events.sort((a, b) => a.from - b.from);
  const row = { label, events, shown: [] };
  row.draw = (brush, y, height) => {
    const shown = events.map((event) => ({ event, box: brush.box(event, y, height, 4) })).filter(({ box }) => box);
    shown.forEach((each, i) => (each.next = shown[i + 1]?.box.x ?? brush.width));
    const layers = [shown.filter(({ event }) => !event.fault), shown.filter(({ event }) => event.fault)];
    row.shown = layers.flat();
    for (const layer of layers) {
      layer.forEach(({ event, box }) => paint(brush, box, event));
      for (const { event, box, next } of layer) {
        const x = box.x + box.width;
        if (box.width < brush.textWidth(event.text) + 6) brush.label({ ...box, x, width: next - x }, event.text, "ink");
        else brush.label({ ...box, width: Math.min(box.width, next - box.x) }, event.text, event.fault ? "paper" : "ink");
      }
    }
  };
  return row;
}

function findingRows(run) {
  const own = findings.filter((finding) => finding.parts.some((part) => part.run === run));
  const eventsOf = (finding) =>
    finding.times
      .filter((time) => tellingIn(run, time))
      .map((time) => ({ ...tellingIn(run, time), text: `${finding.number}`, fault: finding.fault, go: () => keepingPlotsStill(() => choose(finding, time)) }));
  return [...new Set(own.map((finding) => finding.kind))].map((kind) =>
    eventRow(
      run.tag + kind,
      own.filter((finding) => finding.kind === kind).flatMap(eventsOf),
      (brush, box, event) => paintFinding(brush, box, event.fault),
    ),
  );
}

/** Those of one instant are one event, as when a session starts. */
function settingsOf(run) {
  const merged = [];
  for (const setting of run.settings) {
    if (merged.at(-1)?.from === setting.from) merged.at(-1).text += ` ${setting.text}`;
    else merged.push({ ...setting });
  }
  return merged;
}

function otherRows(run) {
  const row = (label, spans, name, opacity) => {
    const events = spans.map((span) => ({ ...span, tag: run.tag, go: () => view.visit(span) }));
    return eventRow(run.tag + label, events, (brush, box) => brush.fill(box, name, box.width > 12 ? opacity : 1));
  };
  return [
    row("stalls", run.stalls.map((stall) => ({ ...stall, text: `${stall.injected ? "injected " : ""}stall of ${timeText(stall.to - stall.from)}` })), "quiet", 0.35),
    row("settings", settingsOf(run), run.colour),
    row("marks", run.marks.map((mark) => ({ ...mark, text: "mark" })), "ink"),
  ].filter(({ events }) => events.length > 0);
}

function addEvents() {
  const others = runs.flatMap(otherRows);
  const listed = others.flatMap((row) => row.events).sort((a, b) => a.from - b.from);
  const visit = (event) => () => {
    event.go();
    showPlots();
  };
  const item = (event) => element("li", "", button(visit(event), element("b", "", timeText(event.from)), ` ${event.tag}${event.text}`));
  byId("events").append(...listed.map(item));
  if (listed.length === 0) byId("events").append(element("li", "quiet", "None."));

  const rows = [...runs.flatMap(findingRows), ...others];
  if (rows.length === 0) return emptySection("Events", "No findings, stalls, settings or marks.");
  const key = (fault, text) => entry(swatch((brush, box) => paintFinding(brush, box, fault)), text);
  const click = (mouse) => {
    const event = under(mouse);
    event?.go();
    return Boolean(event);
  };
  const { over } = addRows("Events", findings.length > 0 ? [[key(true, "fault"), key(false, "note")]] : [], rows, click);
  const under = (mouse) => {
    const { left, top } = over.getBoundingClientRect();
    const x = mouse.clientX - left;
    const hit = ({ box }) => x >= box.x - CLICK_SLACK && x <= box.x + box.width + CLICK_SLACK;
    return rows[Math.floor((mouse.clientY - top) / ROW)]?.shown.findLast(hit)?.event;
  };
  over.addEventListener("mousemove", (mouse) => {
    const event = under(mouse);
    over.style.cursor = event ? "pointer" : "";
    over.title = event ? `${event.text}: ${spanText(event)}` : "";
  });
}
