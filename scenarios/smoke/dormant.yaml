name: in a dormant session no plume shows and no puff ages, but every plume ticks
fps: 4
resources: ../../fixtures/resources
set: [dormant=on@2s, dormant=off@10s]
given:
  - {at: 1s, gob: 7, drawable: gfx/terobjs/kiln, plume: {id: 1, life: 1s}}
  - {at: 3s, gob: 8, drawable: gfx/terobjs/kiln, plume: 1}
  - {at: 4s, gob: 7, removeOverlay: 1}
  - {gob: 8, removeOverlay: 1}
end: 12s
expect:
  - {name: nothing shows, never: plumes.shown > 0, during: 2s..9.9s}
  - {name: a plume with no puff goes when it is removed, at: 4s, that: gob(8).overlays == 0}
  # Its puff was 0.25 old at 2s, and passes 1 in the fourth frame after waking.
  - {name: one with a puff plays out on waking, always: "overlay(7, 1).shown", during: 10s..10.75s}
  - {name: it goes once that puff is gone, at: 11s, that: plumes.count == 0}
