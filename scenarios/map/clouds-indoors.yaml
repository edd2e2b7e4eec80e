name: indoors, the fork gives the clouds back to the game, from the frame after its verdict
fps: 1
set: [ambience=on, "camera=0,0"]
given:
  - resource: gfx/tiles/grass
  - {at: 1s, light: {}, wth: {clouds: [1000, 25, 50, 50, 50]}, grid: {tiles: gfx/tiles/grass}}
  - {at: 3s, keepGrids: [], grid: {tiles: gfx/tiles/nil}}
  - {at: 6s, keepGrids: [], grid: {tiles: gfx/tiles/grass}}
end: 7s
expect:
  - {name: outdoors they are withheld, always: '"ambience" in undrawn(gfx/fx/clouds).why', during: 1s..2s}
  - {name: the verdict comes last in its frame, at: 3s, that: map.indoors and count(weather.drawn) == 0}
  - {name: then they are drawn, always: gfx/fx/clouds in weather.drawn, during: 4s..6s}
  - {name: until the frame after the door, at: 7s, that: count(weather.drawn) == 0}
