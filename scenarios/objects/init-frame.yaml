name: an init frame replaces an object that is older than it
fps: 1
resources: ../../fixtures/resources
given:
  - {at: 1s, gob: 7, frame: 10, init: true, drawable: gfx/terobjs/kiln, plume: 1}
  - {at: 2s, gob: 7, frame: 11, init: 10, move: {x: 11}}
  - {at: 3s, gob: 7, frame: 12, init: 12, drawable: gfx/terobjs/smelter}
end: 3s
expect:
  - {name: its own init frame keeps it, at: 2s, that: gob(7).x == 11 and gob(7).overlays == 1}
  - {name: a later one starts afresh, at: 3s, that: gob(7).overlays == 0}
  - {at: 3s, that: gob(7).resource == gfx/terobjs/smelter and gobs.count == 1}
