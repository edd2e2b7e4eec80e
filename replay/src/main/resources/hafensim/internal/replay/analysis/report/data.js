// Reads the runs that StudyJson wrote.

const HOLES = new Map([["", "absent"], ["?", "unknown"], ["NaN", "NaN"], ["Infinity", "Infinity"], ["-Infinity", "-Infinity"]]);

/** One value through time. A cell is spelled as in a CSV trace, and holds until the next. */
class Track {
  constructor({ name, bucket, steps, values }) {
    let micros = 0;
    this.name = name;
    this.bucket = bucket;
    this.times = steps ? steps.split(",").map((step) => (micros += Number(step)) / 1e6) : [];
    this.cells = steps ? values.split(",") : [];
    this.present = this.cells.some((cell) => cell !== "");
  }

  /** The last point at or before a time, or -1. */
  indexAt(time) {
    let low = -1;
    for (let high = this.times.length; high - low > 1; ) {
      const middle = (low + high) >> 1;
      if (this.times[middle] <= time) low = middle;
      else high = middle;
    }
    return low;
  }

  /** Undefined before its first frame and after its last. */
  cellAt(time) {
    return time > this.times.at(-1) + 1e-6 ? undefined : this.cells[this.indexAt(time + 1e-6)];
  }

  /** Nothing moves while no frame runs, so a line must cross a stall level, and then jump. */
  holdThrough({ from, to }) {
    const i = this.indexAt(from + 1e-6);
    const end = to - 1e-5;
    const fills = i >= 0 && this.times[i] < end && this.times[i + 1] > end && this.times[i + 1] - this.times[i] < 2 * (to - from);
    if (fills) {
      this.times.splice(i + 1, 0, end);
      this.cells.splice(i + 1, 0, this.cells[i]);
    }
  }

  /** Null where there is none to plot. */
  numbers() {
    return this.cells.map((cell) => (HOLES.has(cell) ? null : Number(cell)));
  }

  /** The runs of one cell. */
  stretches() {
    const all = [];
    this.cells.forEach((cell, i) => {
      if (cell !== all.at(-1)?.cell) all.push({ cell, from: this.times[i] });
      all.at(-1).to = this.times[i + 1] ?? this.times[i];
    });
    return all;
  }
}

const runs = JSON.parse(byId("data").textContent).map((run, index, all) => ({
  ...run,
  index,
  colour: index === 0 ? "a" : "b",
  // What goes before a name, to say which run it is of.
  tag: all.length === 1 ? "" : `${"AB"[index]}: `,
  tracks: new Map(run.tracks.map((track) => [track.name, new Track(track)])),
  weathers: run.weathers?.map((track) => new Track(track)),
}));

const findings = runs
  .flatMap((run) => run.findings.map((finding) => ({ ...finding, run })))
  .map((finding, index) => ({ ...finding, number: index + 1 }));

// The one that is told of may lie past those that are listed.
for (const finding of findings) {
  const { worst, spans } = finding;
  const listed = spans.find((span) => span.from === worst.from && span.to === worst.to);
  if (listed) finding.worst = listed;
  else spans.push(worst);
}
