# nurgling2 draws the path of each object that walks. It never dropped a finished path,
# and each path kept its object in memory.
name: an animal that has walked and left is let go
fps: 10
given:
  - {gob: 1, move: {x: 110, y: 110}, composite: gfx/borka/body, pose: gfx/borka/idle, player: 1}
  - at: 1s
    gob: 7
    move: {x: 130, y: 110}
    composite: gfx/kritter/fox/fox
    walk: {vx: 11, for: 1s}
  - {at: 3s, gob: 7, remove: true}
end: 5s
expect:
  - {at: 1.5s, that: moves.count == 1}
  - leaks: false
