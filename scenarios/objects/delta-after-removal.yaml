name: a delta for a removed object is dropped if stale, and else starts a fresh one
fps: 1
resources: ../../fixtures/resources
given:
  - {at: 1s, gob: 7, frame: 10, drawable: gfx/terobjs/kiln, plume: 1}
  - {at: 2s, gob: 7, frame: 20, remove: true}
  - {at: 3s, gob: 7, frame: 10, drawable: gfx/terobjs/kiln, plume: 1}
  # The removal left the kept frame at 10, so 11 counts, though it is older than the removal.
  - {at: 4s, gob: 7, frame: 11, move: {x: 11}}
end: 4s
expect:
  - {name: the removal takes the plume too, at: 2s, that: gobs.count == 0 and plumes.count == 0}
  - {name: a repeat does not bring it back, at: 3s, that: absent(gob(7))}
  - {name: a newer delta brings it back, at: 4s, that: gob(7).x == 11}
  - {name: nothing is left of the old one, at: 4s, that: absent(gob(7).resource) and gob(7).overlays == 0}
