// Keeps the range, the cursor and the finding in the address, so that a link goes to a moment.

/** A browser refuses a page that rewrites its address too often, so each write takes one of these, and they grow back. */
const MOST_WRITES = 30;
const WRITE_BACK_MILLIS = 500;

function addressText() {
  const seconds = (time) => Number(time.toFixed(6));
  const { finding, time } = view.chosen ?? {};
  const chosen = finding ? `&finding=${finding.number}&time=${finding.times.indexOf(time) + 1}` : "";
  return `#from=${seconds(view.from)}&to=${seconds(view.to)}&cursor=${view.pinned}${chosen}`;
}

/** What it lacks, or what makes no sense in it, is as on a fresh page. */
function readAddress() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const number = (name) => (parts.get(name) && Number.isFinite(Number(parts.get(name))) ? Number(parts.get(name)) : undefined);
  const finding = findings[number("finding") - 1];
  const [from, to, cursor] = ["from", "to", "cursor"].map(number);
  view.pinned = (Math.max(...runs.map((run) => run.start)) + Math.min(...runs.map((run) => (run.frames > 0 ? run.lastFrame : view.end)))) / 2;
  if (finding) choose(finding, finding.times[number("time") - 1]);
  else openFinding(null);
  view.pinned = cursor ?? view.pinned;
  if (from < to) view.show(from, to);
  else if (finding) view.show(view.from, view.to);
  else view.reset();
  if (finding || from < to || cursor !== undefined) showPlots();
}

function followAddress() {
  let writes = MOST_WRITES;
  let written;
  const read = () => {
    written = null;
    readAddress();
    written = addressText();
  };
  const write = () => {
    if (written === null || written === addressText() || writes === 0) return;
    writes--;
    written = addressText();
    history.replaceState(null, "", written);
  };
  read();
  addEventListener("hashchange", read);
  view.onPoint.push(write);
  setInterval(() => {
    writes = Math.min(writes + 1, MOST_WRITES);
    write();
  }, WRITE_BACK_MILLIS);
}
