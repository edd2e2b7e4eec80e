// Reads the runs that PageRunJson wrote.

const HOLES = new Map([["", "absent"], ["?", "unknown"], ["NaN", "NaN"], ["Infinity", "Infinity"], ["-Infinity", "-Infinity"]]);

/** Less than a time can be told to, and more than adding seconds can be out by. */
const HAIR = 1e-7;

/** What goes before a value that may not be that of the cursor's frame. */
const ABOUT = "≈";

/** The index of the last item whose time is at or before this one, or -1. */
function lastBy(time, count, timeOf) {
  let low = -1;
  for (let high = count; high - low > 1; ) {
    const middle = (low + high) >> 1;
    if (timeOf(middle) <= time + HAIR) low = middle;
    else high = middle;
  }
  return low;
}

/** One value through time. A cell is spelled as in a CSV trace. It holds until the next, unless it `skips` changes. */
class Track {
  constructor({ name, bucket, steps, values }, run) {
    let micros = 0;
    const each = steps ? steps.split(",") : [];
    Object.assign(this, { name, bucket, run });
    this.times = each.map((step) => (micros += parseInt(step)) / 1e6);
    this.skips = each.map((step) => step.endsWith("~"));
    this.cells = steps ? values.split(",") : [];
    this.present = this.cells.some((cell) => cell !== "" && cell !== "?");
  }

  /** The last point at or before a time, or -1. */
  indexAt(time) {
    return lastBy(time, this.times.length, (i) => this.times[i]);
  }

  /** Undefined before its first frame and after its run. */
  cellAt(time) {
    return time > this.run.until + HAIR ? undefined : this.cells[this.indexAt(time)];
  }

  /** Whether a change may have been thinned away between the point that is shown and this time. */
  roughAt(time) {
    const i = this.indexAt(time);
    return Boolean(this.skips[i]) && time - this.times[i] > Math.max(this.run.shortestFrame - 2e-6, HAIR);
  }

  /** For a legend; null if there is none. */
  textAt(time, spell = String) {
    const cell = this.cellAt(time);
    return cell === undefined ? null : (this.roughAt(time) ? ABOUT : "") + (HOLES.get(cell) ?? spell(cell));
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

/** A time's frame, as the cursor has to stand to be in it. It moves by milliseconds. */
const frameAt = (time) => Math.ceil(time * 1000 - HAIR) / 1000;

const runs = JSON.parse(byId("data").textContent);
for (const run of runs) {
  run.index = runs.indexOf(run);
  run.letter = "AB"[run.index];
  run.colour = run.index === 0 ? "a" : "b";
  // What goes before a name, to say which run it is of.
  run.tag = runs.length === 1 ? "" : `${run.letter}: `;
  run.until = frameAt(run.crash === null ? run.end : run.lastFrame);
  run.tracks = new Map(run.tracks.map((track) => [track.name, new Track(track, run)]));
  run.weathers = run.weathers?.map((track) => new Track(track, run));
  run.injected = run.stalls.filter((stall) => stall.injected);
}

const tracksNamed = (name) => runs.flatMap((run) => run.tracks.get(name) ?? []);

const pairing = runs[1]?.pairing;
