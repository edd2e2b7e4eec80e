// The panels that only some pages have: the light as it is drawn, and a client's own fields.

const CHANNELS = { amb: "ambient", dif: "diffuse", spc: "specular" };

/** A run brings a drawn colour only if that is not always the server's. */
function addDrawnLight() {
  const parted = Object.keys(CHANNELS).filter((channel) => tracksNamed(`drawn.${channel}`).length > 0);
  for (const channel of parted) {
    const name = `drawn.${channel}`;
    for (const run of runs.filter(({ extra }) => !extra.includes(name))) run.tracks.set(name, run.tracks.get(`light.${channel}`));
  }
  const fields = parted.map((channel) => colourField(`drawn.${channel}`, CHANNELS[channel]));
  if (fields.length > 0) addStrips({ title: "Light as drawn", topic: "sky", fields });
}

/** A profile declares no types, so the values tell. A field of several types is shown in words. */
function kindOf(name) {
  const cells = tracksNamed(name).flatMap((track) => track.cells).filter((cell) => cell !== "" && cell !== "?");
  if (cells.length === 0) return "none";
  if (cells.every((cell) => HOLES.has(cell) || /^-?\d/.test(cell))) return "number";
  return cells.every((cell) => cell.startsWith("#")) ? "colour" : "word";
}

/** Each of a field's words has a shade, the same in both runs. */
function wordField(name) {
  const words = [...new Set(tracksNamed(name).flatMap((track) => track.cells))].filter((cell) => !HOLES.has(cell)).sort();
  const shades = new Map(words.map((word, i) => [word, 0.08 + 0.14 * (i % 4)])).set("false", 0.08).set("true", 0.5);
  const paint = (brush, box, cell, run) => {
    brush.fill(box, "paper");
    brush.fill(box, run.colour, shades.get(cell));
    brush.fill({ ...box, width: 1 }, run.colour);
    brush.label(box, cell, "ink");
  };
  return { name, label: name, paint };
}

function addOwnFields() {
  const names = [...new Set(runs.flatMap((run) => run.extra))].filter((name) => name.startsWith("my."));
  const kinds = new Map(names.map((name) => [name, kindOf(name)]));
  const of = (kind) => names.filter((name) => kinds.get(name) === kind);
  for (const name of of("number")) {
    addLines({ title: name, height: 64, finest: 1e-6, fields: [{ name, label: "value", stepped: true, digits: 9 }] });
  }
  if (of("word").length > 0) addStrips({ title: "Own flags, enums", fields: of("word").map(wordField) });
  if (of("colour").length > 0) addStrips({ title: "Own colours", fields: of("colour").map((name) => colourField(name, name)) });
  for (const name of of("none")) {
    emptySection(name, tracksNamed(name).length === 0 ? "No run has it." : whyAbsent(null, tracksNamed(name)));
  }
}
