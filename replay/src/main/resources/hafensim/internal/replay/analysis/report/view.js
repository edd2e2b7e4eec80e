// What all the panels share: the stretch of time in view, the cursor, and the chosen finding.

const NARROWEST_SECONDS = 0.02;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

const view = {
  end: Math.max(...runs.map((run) => run.end)) || 1,
  from: 0,
  to: 0,
  cursor: 0,
  /** A finding and one of its spans, or null. */
  chosen: null,
  /** Functions to call when the time in view changes, and when the cursor moves. */
  onShow: [],
  onPoint: [],

  get width() {
    return this.to - this.from;
  },

  show(from, to) {
    const width = Math.min(Math.max(to - from, NARROWEST_SECONDS), this.end);
    this.from = clamp((from + to - width) / 2, 0, this.end - width);
    this.to = this.from + width;
    this.onShow.forEach((listener) => listener());
    const inside = this.cursor >= this.from && this.cursor <= this.to;
    this.point(inside ? this.cursor : this.from + width / 2);
  },

  /** Shows a span with its surroundings. */
  visit({ from, to }) {
    const margin = Math.max((to - from) / 4, 4);
    this.cursor = from;
    this.show(Math.max(from - margin, 0), Math.min(to + margin, this.end));
  },

  /** The cursor stays where it is on the screen. */
  zoom(factor) {
    const scale = Math.max(factor, NARROWEST_SECONDS / this.width);
    this.show(this.cursor - (this.cursor - this.from) * scale, this.cursor + (this.to - this.cursor) * scale);
  },

  pan(share) {
    const step = clamp(this.width * share, -this.from, this.end - this.to);
    this.cursor += step;
    this.show(this.from + step, this.to + step);
  },

  reset() {
    this.show(0, this.end);
  },

  point(time) {
    this.cursor = clamp(time, this.from, this.to);
    this.onPoint.forEach((listener) => listener());
  },
};
