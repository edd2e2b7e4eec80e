name: a hidden plume outlives its removal, and shows when smoke is on again
fps: 4
resources: ../../fixtures/resources
set: [smoke=off@2s, smoke=on@20s]
given:
  - {at: 1s, gob: 7, drawable: gfx/terobjs/kiln, plume: {id: 1, life: 2s}}
  - {at: 3s, gob: 8, drawable: gfx/terobjs/kiln, plume: 1} # Never shown, so it has no puff.
  - {at: 5s, gob: 7, removeOverlay: 1}
  - {gob: 8, removeOverlay: 1}
end: 23s
expect:
  - name: a removed plume goes within its puffs' life
    at: 8s
    that: plumes.count == 0
    known: a withheld plume is never ticked
  - name: a cold kiln does not smoke
    never: plumes.shown > 0
    during: 20s..
    known: {model: its last puff has not aged, client: its puffs have not aged}
  - {name: both stay while smoke is off, always: plumes.count == 2, during: 5s..19.9s}
  - {name: the one with no puff goes unseen, at: 20s, that: gob(8).overlays == 0}
  - {name: the other shows for its puff's life, always: plumes.shown == 1, during: 20s..21.75s}
  - {name: it goes once that puff is gone, at: 22s, that: plumes.count == 0}
