name: a plume from an old delta starts with a puff, and any other with none
# Both plumes are removed before their first frame, so neither makes a puff of its own.
fps: 4
rules: brodgar
resources: ../../fixtures/resources
given:
  - {at: 1s, gob: 7, drawable: gfx/terobjs/kiln, plume: {id: 1, life: 1s}, old: true}
  - {gob: 8, drawable: gfx/terobjs/kiln, plume: {id: 1, life: 1s}}
  - {gob: 7, removeOverlay: 1}
  - {gob: 8, removeOverlay: 1}
end: 3s
expect:
  - {name: the new one goes in its first frame, at: 1s, that: gob(8).overlays == 0}
  - {name: the old one lasts until 0.1 + 4 * 0.25 is past its life, at: 1.75s, that: gob(7).overlays == 1}
  - {name: it goes once that puff is gone, at: 2s, that: gob(7).overlays == 0}
