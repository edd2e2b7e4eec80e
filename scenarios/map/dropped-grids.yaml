name: the server keeps a rectangle of grids, with both corners, or drops all at a door
fps: 1
given:
  - at: 1s
    grid: [{x: -1, tiles: gfx/tiles/nil}, {x: 0, tiles: gfx/tiles/nil}, {x: 1, y: 1, tiles: gfx/tiles/nil}, {x: 1, y: 2, tiles: gfx/tiles/nil}]
  - {at: 2s, keepGrids: [0, 0, 1, 1]}
  - {at: 3s, keepGrids: []}
end: 3s
expect:
  - {at: 1s, that: map.grids == 4}
  - {at: 2s, that: map.grids == 2}
  - {at: 3s, that: map.grids == 0}
