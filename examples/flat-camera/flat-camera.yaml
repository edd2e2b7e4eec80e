# nurgling2 can draw all ground at height 0. With no player in view, its camera stayed at the true height.
name: the camera comes down when the ground is made flat
fps: 10
set: [my.flat=true@2s]
given:
  - grid: {x: 0, y: 0, tiles: gfx/tiles/grass, height: 30}
end: 4s
expect:
  - at: 1.9s
    that: near(my.cameraHeight, 30, 1)
  # The camera stops gliding once it is within 2 units.
  - at: end
    that: near(my.cameraHeight, 0, 2)
