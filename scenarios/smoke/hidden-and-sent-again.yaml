name: hidden smoke does not show when its overlay is sent again
fps: 4
resources: ../../fixtures/resources
set: smoke=off@2s
given:
  - {at: 1s, gob: 7, drawable: gfx/terobjs/kiln, plume: {id: 1, life: 2s}}
  - {at: 3s, gob: 7, plume: {id: 1, life: 2s}}
  - {at: 4s, gob: 7, plume: {id: 1, life: 3s}} # Other bytes, so a new plume takes its place.
  - {at: 5s, gob: 7, plume: 2}
end: 6s
expect:
  - {name: it showed at first, at: 1s, that: plumes.shown == 1}
  - {name: no plume shows while smoke is off, never: plumes.shown > 0, during: 2s..}
  - {name: the same bytes add nothing, at: 3s, that: overlays.added == 1}
  - {name: other bytes replace it, at: 4s, that: overlays.added == 2 and plumes.count == 1}
