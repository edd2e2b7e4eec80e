// Makes elements, and spells times and numbers. A string always becomes a text node, never markup.

const byId = (id) => document.getElementById(id);

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function button(onClick, ...children) {
  const made = element("button", "", ...children);
  made.addEventListener("click", onClick);
  return made;
}

/** Words of a command line, which wrap at spaces and not at their hyphens. */
const command = (text) => element("code", "", ...text.split(/( )/).map((word) => (word === " " ? word : element("span", "", word))));

/** A command with a button that copies it. Where the browser has no clipboard for the page, it is left selected. */
function copyable(text, label) {
  const code = command(text);
  code.tabIndex = 0;
  const select = () => getSelection().selectAllChildren(code);
  code.addEventListener("focus", select);
  const control = button(async () => {
    select();
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    control.textContent = copied || document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
  }, label);
  Object.assign(control, { className: "copy", ariaLive: "polite" });
  control.addEventListener("blur", () => (control.textContent = label));
  return element("span", "", code, " ", control);
}

/** Takes pairs of a term and its lines, and leaves out a term that has none. */
function definitions(pairs) {
  const entry = ([term, lines]) => [
    element("dt", "", term),
    element("dd", "", ...lines.map((line) => element("p", "", line))),
  ];
  return element("dl", "", ...pairs.filter(([, lines]) => lines.length > 0).flatMap(entry));
}

/** As the command line reads it: 1h2m3.5s. */
function timeText(seconds) {
  const millis = Math.round(seconds * 1000);
  const parts = [
    [Math.floor(millis / 3600000), "h"],
    [Math.floor(millis / 60000) % 60, "m"],
    [(millis % 60000) / 1000, "s"],
  ];
  return parts.map(([count, unit]) => (count > 0 ? count + unit : "")).join("") || "0s";
}

const spanText = ({ from, to }) => (from === to ? timeText(from) : `${timeText(from)} to ${timeText(to)}`);

function numberText(number, digits = 5) {
  const size = Math.abs(number);
  if (size >= 1e10 || (size > 0 && size < 1e-5)) return number.toExponential(2);
  return String(size >= 10 ** digits ? Math.round(number) : Number(number.toPrecision(digits)));
}

const countText = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;
