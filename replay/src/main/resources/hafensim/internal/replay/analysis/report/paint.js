// Draws on a canvas, in CSS pixels and in the colours of page.css.

const FONT = "11px system-ui, sans-serif";
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const palette = new Map();
darkScheme.addEventListener("change", () => palette.clear());

/** A colour of the theme by its name, or #rrggbb as it is. */
function colour(name, opacity = 1) {
  if (name.startsWith("#")) return name;
  if (!palette.has(name)) {
    palette.set(name, getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim());
  }
  return palette.get(name) + Math.round(opacity * 255).toString(16).padStart(2, "0");
}

/** A box is {x, y, width, height}. */
class Brush {
  constructor(context, width, height) {
    Object.assign(this, { context, width, height });
    context.font = FONT;
    context.textAlign = "left";
    context.textBaseline = "middle";
    context.lineWidth = 1;
    context.setLineDash([]);
  }

  x(time) {
    return ((time - view.from) / view.width) * this.width;
  }

  /** The part of a span that is in view, never too thin to see. Null if there is none. */
  box({ from, to }, y = 0, height = this.height, thinnest = 2) {
    if (to < view.from || from > view.to) return null;
    const x = clamp(Math.round(this.x(from)), 0, this.width - thinnest);
    const width = Math.max(Math.min(Math.round(this.x(to)), this.width) - x, thinnest);
    return { x, y, width, height };
  }

  fill({ x, y, width, height }, name, opacity) {
    this.context.fillStyle = colour(name, opacity);
    this.context.fillRect(x, y, width, height);
  }

  outline({ x, y, width, height }, name) {
    this.context.strokeStyle = colour(name);
    this.context.strokeRect(x + 0.5, y + 0.5, width - 1, height - 1);
  }

  hatch({ x, y, width, height }, name, opacity) {
    const { context } = this;
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.beginPath();
    for (let left = x - height; left < x + width; left += 6) {
      context.moveTo(left, y + height);
      context.lineTo(left + height, y);
    }
    context.strokeStyle = colour(name, opacity);
    context.stroke();
    context.restore();
  }

  textWidth(text) {
    return this.context.measureText(text).width;
  }

  /** Only if it fits in the box. `backing` is a colour to put behind it. */
  label({ x, y, width, height }, text, name, backing) {
    const needed = width < 12 ? Infinity : this.textWidth(text) + 6;
    if (needed > width) return;
    if (backing) this.fill({ x: x + 1, y: y + height / 2 - 6, width: needed - 1, height: 12 }, backing);
    this.context.fillStyle = colour(name);
    this.context.fillText(text, x + 4, y + height / 2 + 0.5);
  }

  /** A stretch with no value to draw: absent, or not a finite number. */
  hole(box, cell, tag = "") {
    const name = cell === "" || cell === "?" ? "quiet" : "fault";
    if (box.width < 6) this.fill(box, name, name === "quiet" ? 0.3 : 0.8);
    else this.hatch(box, name, 0.4);
    this.label(box, tag + HOLES.get(cell), name, "paper");
  }
}

/** A small picture for a legend, which follows the theme. */
function swatch(draw) {
  const canvas = element("canvas");
  const paint = () => {
    Object.assign(canvas, { width: 52, height: 20 });
    const context = canvas.getContext("2d");
    context.scale(2, 2);
    draw(new Brush(context, 26, 10), { x: 0, y: 0, width: 26, height: 10 });
  };
  paint();
  darkScheme.addEventListener("change", paint);
  return canvas;
}
