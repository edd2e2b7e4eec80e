name: the void share is the mean over the grids held round the camera's, where nil and rock are void
fps: 1
set: ["camera=0,0@2s", "camera=9,9@6s"]
given:
  - resource: [gfx/tiles/grass, {name: gfx/tiles/rocks/gneiss, tiler: cave}]
  - {at: 1s, grid: {x: 0, y: 0, tiles: {gfx/tiles/nil: 2500, gfx/tiles/grass: 7500}}}
  - {at: 3s, grid: {x: 1, y: -1, tiles: {gfx/tiles/rocks/gneiss: 7500, gfx/tiles/grass: 2500}}}
  - {at: 4s, grid: {x: 2, y: 0, tiles: gfx/tiles/nil}}
  - {at: 5s, grid: {x: 1, y: -1, tiles: gfx/tiles/grass}}
end: 6s
expect:
  - {name: with no camera there is none, at: 1s, that: absent(map.void) and map.grids == 1}
  - {name: a grid alone, at: 2s, that: map.void == 0.25}
  - {name: a neighbour counts and one further off does not, always: map.void == (0.25 + 0.75) / 2, during: 3s..4s}
  - {name: a grid replaces the one in its place, at: 5s, that: map.void == 0.25 / 2 and map.grids == 3}
  - {name: there is none while the camera's grid is missing, at: 6s, that: absent(map.void)}
  - {name: nothing is judged without the fork's own sky, never: map.indoors}
