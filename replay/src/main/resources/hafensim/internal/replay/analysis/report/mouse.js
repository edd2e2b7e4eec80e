// The pointer over a plot. uPlot's own drag runs to the plot's edge once the pointer leaves, so this has its own.

const LEAST_DRAG = 4;

/** `click` may deal with a click, and returns true if it did. If not, the click puts the cursor there. */
function followMouse(over, click) {
  const cursor = over.appendChild(element("div", "cursor"));
  const selection = over.appendChild(element("div", "selection"));
  view.onPoint.push(() => (cursor.style.left = `${((view.cursor - view.from) / view.width) * 100}%`));
  const share = (x) => {
    const { left, width } = over.getBoundingClientRect();
    return clamp((x - left) / width, 0, 1);
  };
  const timeAt = (x) => view.from + share(x) * view.width;
  let start = null;
  const dragged = (event) => (start !== null && Math.abs(event.clientX - start) >= LEAST_DRAG ? [start, event.clientX].sort((a, b) => a - b) : null);
  const select = ([left, right]) => Object.assign(selection.style, { left: `${left * 100}%`, width: `${(right - left) * 100}%` });
  const letGo = () => {
    start = null;
    select([0, 0]);
  };

  over.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || event.target !== over) return;
    start = event.clientX;
    over.setPointerCapture(event.pointerId);
  });
  over.addEventListener("pointermove", (event) => {
    view.hover(event.target === over ? timeAt(event.clientX) : null);
    select(dragged(event)?.map(share) ?? [0, 0]);
  });
  over.addEventListener("pointerup", (event) => {
    const span = dragged(event);
    if (span) view.show(...span.map(timeAt));
    else if (start !== null && !click?.(event)) view.point(timeAt(event.clientX));
    letGo();
  });
  over.addEventListener("pointercancel", letGo);
  over.addEventListener("pointerleave", () => view.hover(null));
  over.addEventListener("dblclick", () => view.reset());
  // The wheel alone still scrolls the page.
  const onWheel = (event) => {
    if (event.ctrlKey || event.metaKey) view.zoom(1.5 ** turnOf(event), timeAt(event.clientX));
    else if (event.shiftKey) view.pan(turnOf(event) / 8);
    else return;
    event.preventDefault();
  };
  over.addEventListener("wheel", onWheel, { passive: false });
}

const turnOf = (wheel) => clamp((wheel.deltaY || wheel.deltaX) / 100, -1, 1);

/** The browser keeps its own shortcuts. Some layouts need AltGr for a bracket. */
const isShortcut = (event) => (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
