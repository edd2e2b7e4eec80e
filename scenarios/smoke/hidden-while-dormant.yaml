name: smoke off reaches a dormant session, where even a hidden plume ticks
fps: 1
resources: ../../fixtures/resources
set: [dormant=on@2s, smoke=off@3s, dormant=off@6s]
given:
  - {at: 1s, gob: 7, drawable: gfx/terobjs/kiln, plume: 1}
  - {gob: 8, drawable: gfx/terobjs/clue, plume: 1}
  - {at: 4s, gob: 9, drawable: gfx/terobjs/kiln, plume: 1}
  - {at: 5s, gob: 9, removeOverlay: 1}
end: 6s
expect:
  - {name: the new plume is held, at: 4s, that: gob(9).overlays == 1}
  - {name: with no puff it goes when it is removed, at: 5s, that: gob(9).overlays == 0}
  - name: on waking, the clue smokes and the kiln does not
    at: 6s
    that: overlay(8, 1).shown and not overlay(7, 1).shown
