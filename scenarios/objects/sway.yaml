name: a tree sways while treeEffects is on, about an origin that follows the session's offset
fps: 1
resources: ../../fixtures/resources
set: ["offset=100,200@2s", treeEffects=off@3s, treeEffects=on@4s, dormant=on@5s]
given:
  - {at: 1s, gob: 7, move: {x: 11, y: 22}, drawable: gfx/terobjs/trees/oak, sway: true}
  - {gob: 8, drawable: gfx/terobjs/kiln}
end: 5s
expect:
  - {name: only the tree sways, at: 1s, that: gob(7).sways and not gob(8).sways}
  - {name: the origin has y turned over, at: 1s, that: gob(7).swayX == 11 and gob(7).swayY == -22}
  - {name: the setting stills it, at: 3s, that: sway.active == 0 and gobs.count == 2}
  - name: the offset moves the origin, before the setting and after
    never: t != 3 and (gob(7).swayX != 11 - 100 or gob(7).swayY != -22 + 200)
    during: 2s..4s
  - {name: it sways again even when dormant, always: sway.active == 1, during: 4s..}
