# nurgling2 draws a ring round a dangerous animal. It threw the ring away and built a new one in every frame.
name: an animal's ring is built only once
fps: 10
given:
  - {gob: 1, move: {x: 110, y: 110}, composite: gfx/borka/body, pose: gfx/borka/idle, player: 1}
  - at: 1s
    gob: 7
    move: {x: 130, y: 110}
    composite: gfx/kritter/boar/boar
    pose: gfx/kritter/boar/idle
end: 3s
expect:
  - when: t == 1
    eventually: part(7, "nurgling.overlays.NAreaRange").nodes > 0
    within: 0.5s
  # Every map view adds its sun anew in each frame. Nothing else should be added to a still scene.
  - always: scene.added - prev(scene.added) <= 1
    during: 2s..3s
