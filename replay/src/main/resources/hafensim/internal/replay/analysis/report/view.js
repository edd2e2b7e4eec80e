// What all the panels share: the stretch of time in view, the cursor, and the chosen finding.

const NARROWEST_SECONDS = 0.02;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

const view = {
  end: Math.max(...runs.map((run) => run.until), ...runs.map((run) => run.end)) || 1,
  from: 0,
  to: 0,
  /** Where the cursor was put. The pointer borrows it while it is over a plot. */
  pinned: 0,
  hovered: null,
  /** A finding and one of its times, or null. */
  chosen: null,
  /** Functions to call when the time in view changes, when the cursor moves, and when the choice changes. */
  onShow: [],
  onPoint: [],
  onChoose: [],

  get width() {
    return this.to - this.from;
  },

  get cursor() {
    return this.hovered ?? this.pinned;
  },

  show(from, to) {
    const width = Math.min(Math.max(to - from, NARROWEST_SECONDS), this.end);
    this.from = clamp((from + to - width) / 2, 0, this.end - width);
    this.to = this.from + width;
    this.onShow.forEach((listener) => listener());
    const inside = this.pinned >= this.from - HAIR && this.pinned <= this.to + HAIR;
    this.point(inside ? this.pinned : this.from + width / 2);
  },

  /** Shows a span with its surroundings, and puts the cursor `at` a time of it. */
  visit({ from, to, at = from }) {
    const margin = Math.max((to - from) / 4, 4);
    this.pinned = frameAt(at);
    this.show(Math.max(from - margin, 0), Math.min(to + margin, this.end));
  },

  /** The cursor goes to that time, which stays where it is on the screen. */
  zoom(factor, about = this.cursor) {
    this.pinned = about;
    const scale = Math.max(factor, NARROWEST_SECONDS / this.width);
    this.show(about - (about - this.from) * scale, about + (this.to - about) * scale);
  },

  pan(share) {
    const step = clamp(this.width * share, -this.from, this.end - this.to);
    this.pinned += step;
    this.show(this.from + step, this.to + step);
  },

  reset() {
    this.show(0, this.end);
  },

  /** A whole millisecond in view, so that the time that the page gives is the one whose values it gives. */
  rounded(time) {
    return Math.round(clamp(time, this.from, this.to) * 1000) / 1000;
  },

  point(time) {
    this.pinned = this.rounded(time);
    this.hover(null);
  },

  /** Takes null when the pointer leaves. */
  hover(time) {
    this.hovered = time === null ? null : this.rounded(time);
    this.onPoint.forEach((listener) => listener());
  },

  /** Moves the cursor by a share of the view, and by a millisecond at least. */
  nudge(share) {
    this.point(this.cursor + Math.sign(share) * Math.max(Math.abs(share) * this.width, 0.001));
  },
};
