name: a trellis spreads the sprouts it draws evenly, at the angle it had when it was built
fps: 1
set: [forage=50@3s, crops=50@4s] # Either setting rebuilds every kind of plant.
given:
  - resource: {name: gfx/hops, plant: trellis, sprouts: 4}
  - {at: 1s, gob: 7, move: {angle: 0}, drawable: {resource: gfx/hops, bytes: "00"}, plume: 1}
  - {at: 2s, gob: 7, move: {angle: 1.5707963}}
end: 4s
expect:
  - name: four stand 11 / 4 apart along y, and a turn alone does not move them
    always: sprout(7, 0).y == -5.5 + 11 / 4 / 2 and sprout(7, 3).y == 5.5 - 11 / 4 / 2
    during: ..2s
  - name: a rebuild takes up the quarter turn
    at: 3s
    that: sprout(7, 0).x == 5.5 - 11 / 4 / 2 and abs(sprout(7, 0).y) < 0.000001
  - name: thinned to two, they spread over the whole length
    at: 4s
    that: sprout(7, 0).x == 5.5 - 11 / 2 / 2 and sprout(7, 1).x == -5.5 + 11 / 2 / 2
  - {name: a rebuild leaves the overlays alone, always: overlays.count == 1 and overlays.added == 1}
