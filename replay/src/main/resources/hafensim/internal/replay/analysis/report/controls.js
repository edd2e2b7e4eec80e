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

function addControls() {
  document.addEventListener("keydown", (event) => {
    if (KEYS.has(event.key) && !isShortcut(event)) {
      event.preventDefault();
      KEYS.get(event.key)();
    }
  });
  for (const control of byId("controls").querySelectorAll("button")) {
    control.addEventListener("click", KEYS.get(control.dataset.key));
  }
  view.onShow.push(() => (byId("range").textContent = spanText(view)));
}
