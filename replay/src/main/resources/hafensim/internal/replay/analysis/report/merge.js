// Makes one list of the runs' findings. A finding has `times`, and a time has a telling for each run that it is in.

/** Two connections never bring a message at one moment. */
const ALIGNED_SLACK_SECONDS = 1;

function sameTime(a, b) {
  const apart = Math.max(Math.abs(a.from - b.from), Math.abs(a.to - b.to));
  if (a.gob !== b.gob) return false;
  if (pairing.aligned) return apart <= ALIGNED_SLACK_SECONDS;
  return apart === 0 && (!a.message || !b.message || a.message === b.message);
}

function findingOf(told, run) {
  const times = told.times.map((time, i) => ({
    from: time.from,
    to: time.to,
    gob: time.gob,
    tellings: [{ ...time, run, worst: i === told.worst }],
  }));
  return { ...told, times, worst: times[told.worst], parts: [{ run, count: told.count }] };
}

/** Takes in a finding of run B, if they have a time in common. */
function absorb(finding, other) {
  const twin = (time) => finding.times.find(({ tellings }) => tellings.length === 1 && sameTime(tellings[0], time.tellings[0]));
  if (finding.parts.length > 1 || finding.kind !== other.kind || finding.fault !== other.fault || !other.times.some(twin)) return false;
  const own = [];
  for (const time of other.times) {
    const same = twin(time);
    if (same) same.tellings.push(...time.tellings);
    else own.push(time);
  }
  finding.times = [...finding.times, ...own].sort((a, b) => a.from - b.from);
  finding.parts.push(...other.parts);
  return true;
}

function mergeFindings() {
  const [first, second = []] = runs.map((run) => run.findings.map((told) => findingOf(told, run)));
  const all = [...first, ...second.filter((other) => !first.some((finding) => absorb(finding, other)))];
  all.forEach((finding, index) => (finding.number = index + 1));
  return all;
}

const findings = mergeFindings();

/** Takes tellings or parts, and gives what goes before a name to say which runs they are of. */
const tagOf = (each) => (each.length === 1 ? each[0].run.tag : "A and B: ");

const tellingIn = (run, time) => time.tellings.find((telling) => telling.run === run);
