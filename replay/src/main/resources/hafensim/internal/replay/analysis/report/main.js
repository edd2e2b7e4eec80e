// The page, from top to bottom.

view.to = view.end;
describeRuns();
listFindings();
addControls();
addTimeAxis();
addEvents();
const speedFirst = runs.some(isObserved) && findings.some((finding) => finding.fault && SPEED_KINDS.has(finding.kind));
if (speedFirst) addSpeed();
// The map is beside the findings if any of them is seen on it.
const mapFirst = findings.some((finding) => MOVE_KINDS.has(finding.kind));
if (mapFirst) addMap();
addLines({
  title: "Clock gap",
  topic: "clock",
  height: 120,
  zero: true,
  fields: [{ name: "clock.gap", label: "game seconds behind the server" }],
});
addLines({
  title: "Clock rates",
  topic: "clock",
  height: 130,
  fields: [
    { name: "clock.ctimefac", label: "client" },
    { name: "clock.stimefac", label: "server, estimated", second: true, stepped: true, band: true },
  ],
});
addLines({
  title: "Plumes",
  topic: "objects",
  height: 90,
  zero: true,
  unit: "plumes",
  fields: [
    { name: "plumes.count", label: "held", second: true, stepped: true, filled: true },
    { name: "plumes.shown", label: "shown", stepped: true },
  ],
});
addLines({
  title: "Sprouts",
  topic: "objects",
  height: 64,
  zero: true,
  unit: "sprouts",
  fields: [{ name: "sprouts.drawn", label: "drawn", stepped: true }],
});
if (!mapFirst) addMap();
addWeather();
addStrips({
  title: "Light",
  topic: "sky",
  fields: [colourField("light.amb", "ambient"), colourField("light.dif", "diffuse"), colourField("light.spc", "specular")],
});
addDrawnLight();
addLines({
  title: "Day and moon",
  topic: "sky",
  height: 70,
  range: [-0.03, 1.03],
  fields: [
    { name: "astro.dt", label: "time of day (0.5 is noon)", stepped: true },
    { name: "astro.mp", label: "moon's phase", second: true, stepped: true },
  ],
});
addStrips({
  title: "Night and season",
  topic: "sky",
  fields: [
    { name: "astro.night", label: "night", paint: paintNight },
    { name: "astro.is", label: "season", paint: paintSeason },
  ],
});
addOwnFields();
if (!speedFirst) addSpeed();
followAddress();
