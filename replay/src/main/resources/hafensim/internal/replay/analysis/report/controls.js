// The keys, and the buttons that stand for them.

const KEYS = new Map([
  ["+", () => view.zoom(1 / 2)],
  ["=", () => view.zoom(1 / 2)],
  ["-", () => view.zoom(2)],
  ["ArrowLeft", () => view.pan(-1 / 4)],
  ["ArrowRight", () => view.pan(1 / 4)],
  ["0", () => view.reset()],
  ["n", () => stepFinding(1)],
  ["p", () => stepFinding(-1)],
  ["]", () => stepTime(1)],
  ["[", () => stepTime(-1)],
  [".", () => view.nudge(1 / 100)],
  [",", () => view.nudge(-1 / 100)],
  ["Escape", closeFinding],
]);

const SIDEWAYS_PIXELS = new Map([["ArrowLeft", -60], ["ArrowRight", 60]]);

/** While a text that is wider than the window or its heading has the focus, the arrows are its own. */
function scrollsWideText({ key, target }) {
  const text = target.closest("details[open]")?.querySelector("pre");
  if (!SIDEWAYS_PIXELS.has(key) || !text || text.scrollWidth <= text.clientWidth) return false;
  text.scrollBy(SIDEWAYS_PIXELS.get(key), 0);
  return true;
}

function addControls() {
  document.addEventListener("keydown", (event) => {
    if (!KEYS.has(event.key) || isShortcut(event)) return;
    event.preventDefault();
    if (!scrollsWideText(event)) KEYS.get(event.key)();
  });
  for (const control of byId("controls").querySelectorAll("button")) {
    control.addEventListener("click", () => {
      KEYS.get(control.dataset.key)();
      // A step to a finding gives it the focus, and a second Enter would then close it.
      control.focus({ preventScroll: true });
    });
  }
  view.onShow.push(() => (byId("range").textContent = spanText(view)));
}
