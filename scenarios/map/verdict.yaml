name: the fork judges a new grid at once and the same grid once a second, and keeps its verdict meanwhile
fps: 4
set: [ambience=on, "camera=0,0"]
given:
  - resource: gfx/tiles/grass
  - {at: 0.5s, grid: {id: 1, tiles: {gfx/tiles/nil: 5000, gfx/tiles/grass: 5000}}}
  - {at: 1s, light: {}}
  - {at: 1.25s, grid: {id: 1, tiles: {gfx/tiles/nil: 4999, gfx/tiles/grass: 5001}}}
  - {at: 2.25s, grid: {id: 2, tiles: gfx/tiles/nil}}
  - {at: 3s, keepGrids: []}
  - {at: 5s, grid: {id: 3, tiles: gfx/tiles/boards}}
  - {at: 6s, resource: gfx/tiles/boards}
end: 6s
expect:
  - {name: nothing is judged before there is a light, never: map.indoors, during: ..0.75s}
  - {name: half is indoors and stands for a second, always: map.indoors, during: 1s..1.75s}
  - {name: then a hair under half is outdoors, at: 2s, that: not map.indoors}
  - {name: a grid of another id is judged at once and stands while there is none, always: map.indoors, during: 2.25s..4.75s}
  - {name: a tileset with no name gives no share, always: map.indoors and absent(map.void), during: 5s..5.75s}
  - {name: until it has one, at: 6s, that: not map.indoors}
