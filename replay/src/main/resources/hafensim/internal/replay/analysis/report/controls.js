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
  [".", () => view.point(view.cursor + view.width / 100)],
  [",", () => view.point(view.cursor - view.width / 100)],
]);

function addControls() {
  document.addEventListener("keydown", (event) => {
    // The browser keeps its own shortcuts. Some layouts need AltGr for a bracket.
    const modified = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (KEYS.has(event.key) && !modified) {
      event.preventDefault();
      KEYS.get(event.key)();
    }
  });
  for (const control of byId("controls").querySelectorAll("button")) {
    control.addEventListener("click", KEYS.get(control.dataset.key));
  }
  view.onShow.push(() => (byId("range").textContent = spanText(view)));
}
