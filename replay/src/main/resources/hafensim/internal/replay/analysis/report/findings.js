// The list of findings, and going to one.

const MOST_TIMES_LISTED = 12;

function choose(finding, span = finding.worst) {
  view.chosen = { finding, span };
  for (const each of findings) {
    each.item.classList.toggle("chosen", each === finding);
    each.head.setAttribute("aria-expanded", each === finding);
    each.timeButtons.forEach((time, i) => time.setAttribute("aria-current", each.spans[i] === span));
  }
  view.visit(span);
}

/** Round and round the list, in which 1 is forwards. */
function stepFinding(step) {
  if (findings.length === 0) return;
  const at = view.chosen ? findings.indexOf(view.chosen.finding) : Math.min(-step, 0);
  const next = findings.at((at + step) % findings.length);
  choose(next);
  next.head.focus();
  next.item.scrollIntoView({ block: "nearest" });
}

function stepTime(step) {
  if (!view.chosen) return stepFinding(step);
  const { finding, span } = view.chosen;
  choose(finding, finding.spans.at((finding.spans.indexOf(span) + step) % finding.spans.length));
}

function listFindings() {
  for (const finding of findings) {
    const { number, run, kind, fault, count, mark, spans } = finding;
    const when = [
      spanText(finding.worst),
      count > 1 ? `the worst of ${count}` : "",
      mark === null ? "" : `near the mark at ${timeText(mark)}`,
    ];
    finding.head = button(
      () => choose(finding),
      element("span", "", element("span", "badge", fault ? "FAULT" : "note"), element("b", "", `${number}. ${run.tag}${kind}`)),
      element("span", "", finding.message),
      element("span", "quiet", when.filter(Boolean).join(", ")),
    );
    finding.head.setAttribute("aria-expanded", false);
    finding.timeButtons = spans.slice(0, MOST_TIMES_LISTED).map((span) => button(() => choose(finding, span), timeText(span.from)));
    const more = count > MOST_TIMES_LISTED ? ` and ${count - MOST_TIMES_LISTED} more` : "";
    const details = definitions([
      ["Times", count > 1 ? [element("span", "", ...finding.timeButtons, more)] : []],
      ["Cause", finding.causes],
      ["Seen", finding.seen],
      ["Rule", [finding.rule]],
      ["Show", [command(finding.command)]],
    ]);
    finding.item = element("li", fault ? "finding fault" : "finding", finding.head, details);
    byId("findings").append(finding.item);
  }
  if (findings.length === 0) byId("findings").append(element("li", "quiet", "None."));
}
