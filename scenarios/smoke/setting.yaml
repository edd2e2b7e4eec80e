name: smoke off hides every plume but a clue's, and leaves it on its object
fps: 1
resources: ../../fixtures/resources
set: [smoke=off@2s, smoke=on@4s]
given:
  - {at: 1s, gob: 7, drawable: gfx/terobjs/kiln, plume: 1, overlay: {id: 2, resource: gfx/fx/marker}}
  - {gob: 8, drawable: gfx/terobjs/clue, plume: 1}
  - {at: 3s, gob: 9, drawable: gfx/terobjs/smelter, plume: 1}
end: 4s
expect:
  - {name: a plume in the scene is taken out, never: "overlay(7, 1).shown", during: 2s..3s}
  - {name: a new one stays out, at: 3s, that: "not overlay(9, 1).shown"}
  - {name: a clue still smokes, always: "overlay(8, 1).shown"}
  - {name: other overlays are left alone, always: "overlay(7, 2).shown"}
  - {name: smoke on shows the same ones again, at: 4s, that: plumes.shown == 3 and overlays.added == 4}
