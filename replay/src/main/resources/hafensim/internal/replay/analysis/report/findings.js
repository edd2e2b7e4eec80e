// The list of findings, and going to one.

const MOST_TIMES_LISTED = 12;

/** The findings that are seen on the map, and what it calls an object while it has one. */
const MOVE_KINDS = new Map([["move-freeze", "frozen"], ["move-snap", "snapped"], ["ghost-object", "ghost"]]);

/** Takes null to close the one that is open. The view stays where it is. */
function openFinding(finding, time = finding?.worst) {
  const before = view.chosen?.finding;
  view.chosen = finding ? { finding, time } : null;
  for (const each of new Set([before, finding])) if (each) describeFinding(each);
  byId("chosen").hidden = !finding;
  byId("chosen").firstChild.textContent = finding ? `${titleOf(finding)}: ${messageOf(time)}` : "";
  view.onChoose.forEach((listener) => listener());
}

function choose(finding, time = finding.worst) {
  openFinding(finding, time);
  // The map shows what the command shows. A ghost's first time may be before the frame that it joins in.
  const [{ look, run }] = time.tellings;
  const shown = MOVE_KINDS.has(finding.kind) && /^--at ([\d.]+)s/.exec(look ?? "");
  view.visit({ ...time, at: shown ? run.start + Number(shown[1]) : time.from });
}

function closeFinding() {
  const finding = view.chosen?.finding;
  if (!finding) return;
  keepingPlotsStill(() => openFinding(null));
  finding.head.focus({ preventScroll: true });
  view.show(view.from, view.to);
}

/** In a narrow window the list is above the plots, and would push them about. */
const stacked = () => getComputedStyle(document.querySelector("aside")).position === "static";

/** Scrolls to the plots if the list or a long header has pushed them down. */
function showPlots() {
  const main = document.querySelector("main");
  if (main.getBoundingClientRect().top > (stacked() ? 0 : innerHeight / 2)) main.scrollIntoView();
}

function keepingPlotsStill(change) {
  const top = () => document.querySelector("main").getBoundingClientRect().top;
  const before = top();
  change();
  if (stacked() && before <= 1) scrollBy(0, top() - before);
}

/** Round and round the list, in which 1 is forwards. */
function stepFinding(step) {
  if (findings.length === 0) return;
  const at = view.chosen ? findings.indexOf(view.chosen.finding) : Math.min(-step, 0);
  const next = findings.at((at + step) % findings.length);
  keepingPlotsStill(() => choose(next));
  next.head.focus({ preventScroll: true });
  showPlots();
  if (!stacked()) next.item.scrollIntoView({ block: "nearest" });
}

function stepTime(step) {
  if (!view.chosen) return stepFinding(step);
  const { finding, time } = view.chosen;
  keepingPlotsStill(() => choose(finding, finding.times.at((finding.times.indexOf(time) + step) % finding.times.length)));
}

const titleOf = (finding) => `${finding.number}. ${tagOf(finding.parts)}${finding.kind}`;

function messageOf({ tellings, gob }) {
  const lines = linesOf(tellings, ({ message }) => (message ? [message] : []));
  return lines.join(" ") || `It happened${gob === undefined ? "" : ` to object ${gob}`}. The page has no room for more; the command shows it.`;
}

/** What both runs say is said once. */
function linesOf(tellings, lines) {
  const each = tellings.map(lines);
  if (each.every((own) => own.join("\n") === each[0].join("\n"))) return each[0];
  return tellings.flatMap(({ run }, i) => each[i].map((line) => run.tag + line));
}

function commandsOf({ tellings }) {
  const words = ({ run, look, to }) => `hafensim state ${run.session} ${look ?? `--at ${Number((to - run.start).toFixed(9))}s`}`;
  const distinct = tellings.filter((telling, i) => i === 0 || words(telling) !== words(tellings[0]));
  return distinct.map((telling) => copyable(words(telling), distinct.length > 1 ? `Copy ${telling.run.letter}'s` : "Copy"));
}

function whenText(finding, time) {
  const { parts, times, mark } = finding;
  const [{ count }] = parts;
  const alike = times.every(({ tellings }) => tellings.length === parts.length) && parts.every((part) => part.count === count);
  const counts = parts.map((part) => `${part.run.letter} has ${part.count}`).join(" and ");
  const injected = ({ run, from, to }) => run.injected.some((stall) => stall.from <= to && stall.to >= from);
  const words = [
    spanText(time),
    time.tellings.length < parts.length ? `only in ${time.tellings[0].run.letter}` : "",
    !alike ? counts : count > 1 ? `${time === finding.worst ? "the worst" : "one"} of ${count}` : "",
    finding.kind === "frame-stall" && time.tellings.some(injected) ? "injected, not recorded" : "",
    finding.ofPlayer && parts.length === 1 ? "to the player" : "",
    mark === null ? "" : `near the mark at ${timeText(mark)}`,
  ];
  return words.filter(Boolean).join(", ");
}

/** Words a finding for its chosen time, or else for its worst. */
function describeFinding(finding) {
  const chosen = view.chosen?.finding === finding;
  const time = chosen ? view.chosen.time : finding.worst;
  finding.item.classList.toggle("chosen", chosen);
  finding.head.setAttribute("aria-expanded", chosen);
  finding.head.children[1].textContent = messageOf(time);
  finding.head.children[2].textContent = whenText(finding, time);
  finding.timeButtons.forEach((control, each) => control.setAttribute("aria-current", each === time));
  const causes = ({ causes, worst }) => (worst || causes?.length > 0 ? causes : ["Tested only for the worst time."]);
  const details = definitions([
    ["Cause", linesOf(time.tellings, causes)],
    ["Seen", linesOf(time.tellings, ({ seen }) => seen ?? [])],
    ["Rule", [finding.rule]],
    ["Show", commandsOf(time)],
  ]);
  finding.details.replaceChildren(...(chosen ? [details] : []));
}

function listFindings() {
  for (const finding of findings) {
    const { fault, times, parts } = finding;
    finding.head = button(
      () => (view.chosen?.finding === finding ? closeFinding() : choose(finding)),
      element("span", "", element("span", "badge", fault ? "FAULT" : "note"), element("b", "", titleOf(finding))),
      element("span"),
      element("span", "quiet"),
    );
    const listed = times.filter((time, i) => i < MOST_TIMES_LISTED || time === finding.worst);
    finding.timeButtons = new Map(listed.map((time) => [time, button(() => choose(finding, time), timeText(time.from))]));
    finding.timeButtons.forEach((control, time) => (control.title = messageOf(time)));
    const more = Math.max(times.length, ...parts.map((part) => part.count)) - listed.length;
    const choice = element("span", "", ...finding.timeButtons.values(), more > 0 ? ` and ${more} more` : "");
    finding.details = element("div");
    const body = element("div", "body", definitions([["Times", times.length > 1 ? [choice] : []]]), finding.details, closeButton());
    finding.item = element("li", fault ? "finding fault" : "finding", finding.head, body);
    describeFinding(finding);
    byId("findings").append(finding.item);
  }
  if (findings.length === 0) byId("findings").append(element("li", "quiet", "None."));
  byId("chosen").append(element("span"), closeButton());
}

function closeButton() {
  const made = button(closeFinding, "Close ", element("kbd", "", "Esc"));
  made.className = "close";
  return made;
}
