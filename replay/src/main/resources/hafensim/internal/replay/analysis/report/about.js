// What was replayed, by whose code, and how far it can be trusted.

const alarm = (text) => element("span", "alarm", text);

function standing(run) {
  const [stall, ...more] = run.injected;
  const stalls = stall && (more.length > 0 ? `${run.injected.length} stalls were` : `A stall of ${timeText(stall.to - stall.from)} at ${timeText(stall.from)} was`);
  if (stall) return alarm(`Yes. ${stalls} injected, so this is not the session as it happened.`);
  if (run.whatIf) return alarm("Yes. This is not the session as it was recorded.");
  if (run.live) return "No. The frames and settings are the recorded ones.";
  if (run.edited) return "The scenario writes or changes the messages.";
  if (run.options) return `The log has no frames or settings of its own. It was replayed with ${run.options}.`;
  return "No. The log has no frames or settings to replace.";
}

function describeRun(run) {
  const rate = run.fps === null ? "as recorded" : `at ${run.fps} a second`;
  const engine = run.client ? "through the client's own code" : `by the model, under ${run.rules} rules`;
  const facts = definitions([
    [runs.length === 1 ? "Session" : `Run ${run.letter}`, [command(run.session)]],
    ["Replayed", [`${timeText(run.end - run.start)}, as ${countText(run.frames, "frame")} ${rate}, ${engine}.`]],
    ["Changed inputs", [standing(run)]],
    ["Crash", [...run.recordedCrashes, ...(run.crash === null ? [] : [run.crash])].map(sentence).map(alarm)],
    ["Not looked at", run.gaps.map(sentence).map(alarm)],
    ["Computed", run.credits],
    ["Left out", run.trimmed.length > 0 ? [`This replay has no ${run.trimmed.join(", ")}.`] : []],
    ["Clock", run.clockUnset ? ["The server never set it, so its plots show only a clock that runs free."] : []],
    ["Warning", run.warnings.map(sentence).map(alarm)],
    ["Not exact", run.notes.map(sentence)],
  ]);
  return element("section", "run", facts);
}

function verdictOf(run) {
  const faults = run.findings.filter((finding) => finding.fault).length;
  const notes = run.findings.length - faults;
  const found = faults > 0 ? countText(faults, "fault") : run.cannotTell ? "cannot tell" : "no fault";
  const unseen = run.gaps.length > 0 ? "; not everything was looked at" : "";
  return run.tag + found + (notes > 0 ? `, ${countText(notes, "note")}` : "") + (run.whatIf || run.injected.length > 0 ? ", with changed inputs" : "") + unseen;
}

function describeThinning() {
  const tracks = runs.flatMap((run) => [...run.tracks.values(), ...(run.weathers ?? [])]).filter(({ name }) => name !== "gobs.count");
  const bucket = Math.max(...tracks.map((track) => track.bucket));
  if (bucket === 0) return "No plot is thinned: every change in every frame is here.";
  return (
    `The busiest plots are thinned. Each ${timeText(bucket)} keeps its first, last, least and greatest values and its greatest ` +
    `step, and more is kept near findings, marks and settings. A value with ${ABOUT} is of an earlier frame than the cursor's.`
  );
}

/** Where two runs first differ, or that they do not. */
function describePairing() {
  const { aligned, first, words, details } = pairing;
  const [early, late] = [...runs].sort((a, b) => a.start - b.start);
  const lag = late.start > 0 ? `${late.letter} began ${timeText(late.start)} after ${early.letter}` : "they began together";
  const axis = `Lined up by the server's clock, ${lag}. The axis has ${early.letter}'s times, and a message or a command has its own run's.`;
  const go = () => {
    view.visit({ from: first, to: first });
    showPlots();
  };
  const verdict = first === null ? [words] : [button(go, `They first differ at ${timeText(first)}`), aligned ? `. ${words}` : ` in ${words}.`];
  byId("pairing").append(element("p", "", ...verdict), element("p", "", aligned ? axis : ""));
  const text = Object.assign(element("pre", "", details.join("\n")), { tabIndex: 0 });
  if (details.length > 0) byId("pairing").append(element("details", "", element("summary", "", "What diff says"), text));
}

function describeRuns() {
  if (pairing) describePairing();
  const verdict = runs.map(verdictOf).join("; ");
  byId("runs").append(...runs.map(describeRun));
  byId("verdict").textContent = verdict;
  byId("thinning").textContent = describeThinning();
  document.title = `hafensim report: ${verdict}`;
}
