name: a kiln smokes in the rain, and stops when the server says so
given:
  - {at: 1s, wth: {rain: [400]}}
  - {at: 1s, gob: 7, drawable: gfx/terobjs/kiln, plume: {id: 1, life: 2s}}
  - {at: 5s, gob: 7, removeOverlay: 1}
end: 10s
expect:
  - always: overlay(7, 1).shown and gfx/fx/rain in weather.drawn
    during: 1s..6.9s
  - {at: 7.1s, that: plumes.count == 0}
