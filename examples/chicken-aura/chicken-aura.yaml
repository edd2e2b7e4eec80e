# Hurricane draws an aura under each living critter. It did not know the name of a chicken's dead pose.
name: a dead chicken loses its aura
fps: 10
given:
  - {gob: 1, move: {x: 110, y: 110}, composite: gfx/borka/body, pose: gfx/borka/idle, player: 1}
  - at: 1s
    gob: 7
    move: {x: 130, y: 110}
    composite: gfx/kritter/chicken/chicken
    pose: gfx/kritter/chicken/idle
  - {at: 2s, gob: 7, pose: gfx/kritter/chicken/chicken-knock}
end: 3s
expect:
  - always: part(7, "haven.sprites.AuraCircleSprite").nodes > 0
    during: 1.5s..1.9s
  - never: present(part(7, "haven.sprites.AuraCircleSprite").nodes)
    during: 2.5s..3s
