name: a new drawable can let a plume into the scene, but never takes one out
fps: 1
resources: ../../fixtures/resources
set: [smoke=off, smoke=off@3s] # Writing the value that a setting has does nothing.
given:
  - {at: 1s, gob: 7, drawable: gfx/terobjs/clue, plume: 1}
  - {gob: 8, drawable: gfx/terobjs/kiln, plume: 1}
  - {at: 2s, gob: 7, drawable: gfx/terobjs/kiln}
  - {gob: 8, drawable: gfx/terobjs/clue}
end: 4s
expect:
  - {name: a clue that turns into a kiln smokes on, always: "overlay(7, 1).shown"}
  - {name: a kiln is hidden, at: 1s, that: "not overlay(8, 1).shown"}
  - {name: a kiln that turns into a clue shows, always: "overlay(8, 1).shown", during: 2s..}
