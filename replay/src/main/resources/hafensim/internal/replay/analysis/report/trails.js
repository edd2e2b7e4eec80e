// Reads the objects that MapJson wrote. A trail is one object from its joining to its leaving, in legs.

const TILE = 11;

function readTrails({ trails, resources, modes }) {
  const numbers = (text) => text.split(",").map((digits) => parseInt(digits || "0", 36));
  const until = (fromMillis, length) => (length ? (fromMillis + length - 1) / 1000 : Infinity);
  const place = (x, y) => ({ x: x / 10, y: y / 10 });
  let [gob, x, y] = [0, 0, 0];
  const readTrail = (text) => {
    const [[idStep, stay, player], ...rest] = text.split(" ").map(numbers);
    let millis = 0;
    const legs = rest.map(([wait, resource = 0, dx = 0, dy = 0, mode = 0, skips, offX = 0, offY = 0, length = 0, goX = 0, goY = 0]) => {
      [millis, x, y] = [millis + wait, x + dx, y + dy];
      return {
        from: millis / 1000,
        until: (millis + length) / 1000,
        skips: until(millis, skips),
        resource: resources[resource],
        // Undefined where only the sent place is known.
        mode: modes[mode],
        sent: place(x, y),
        start: place(x + offX, y + offY),
        end: place(x + offX + goX, y + offY + goY),
      };
    });
    return { gob: (gob += idStep), player: Boolean(player), legs, from: legs[0].from, to: until(rest[0][0], stay) };
  };
  return trails ? trails.split(";").map(readTrail) : [];
}

function alongLeg({ from, until, start, end }, time) {
  const share = time >= until ? 1 : Math.max((time - from) / (until - from), 0) || 0;
  return { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
}

/** A `stale` one has done something since, which was thinned away. One that is `between` is on its way along a leg. */
function objectAt(trail, time) {
  if (time + HAIR < trail.from || time + HAIR >= trail.to) return null;
  const leg = trail.legs[lastBy(time, trail.legs.length, (i) => trail.legs[i].from)];
  const { x, y } = alongLeg(leg, time);
  return { trail, leg, x, y, stale: time + HAIR >= leg.skips, between: time > leg.from && time < leg.until };
}

const objectsAt = (run, time) => (time > run.until ? [] : run.trails.map((trail) => objectAt(trail, time)).filter(Boolean));

const unitsApart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** The lines that an object was drawn along in a span. Across a `jump`, it was drawn at the ends alone. */
function pathOf({ legs }, { from, to }) {
  const lines = [];
  for (let i = Math.max(lastBy(from, legs.length, (k) => legs[k].from), 0); i < legs.length && legs[i].from <= to; i++) {
    const [leg, next] = [legs[i], legs[i + 1]];
    if (!leg.mode) continue;
    lines.push({ start: alongLeg(leg, from), end: alongLeg(leg, to) });
    if (next?.mode && next.from <= to && leg.skips === Infinity) {
      lines.push({ start: leg.end, end: next.start, jump: unitsApart(leg.end, next.start) > TILE });
    }
  }
  return lines.filter(({ start, end }) => unitsApart(start, end) > 0);
}

const placeText = (at, rough) => `${rough ? ABOUT : ""}(${Number(at.x.toFixed(1))}, ${Number(at.y.toFixed(1))})`;

function objectText({ trail, leg, x, y, stale, between }) {
  const name = `Object ${trail.gob}${trail.player ? ", the player" : ""}, ${leg.resource || "with nothing to draw"}`;
  const drawn = leg.mode ? `${stale ? ABOUT : ""}${leg.mode}, drawn at ${placeText({ x, y }, stale || between)}` : "where it is drawn is unknown";
  return `${name}: ${drawn}; sent ${placeText(leg.sent, stale)}.`;
}

for (const run of runs) run.trails = readTrails(run.map);
