name: the fork's own sky withholds the clouds, and their blend waits
fps: 4
set: [ambience=on@3.1s, ambience=off@6.1s]
given:
  - {at: 1s, wth: {clouds: [1000, 25, 50, 50, 50], rain: [400]}}
  - {at: 2.1s, wth: {clouds: [1000, 75, 50, 50, 50], rain: [400]}}
end: 7s
expect:
  - name: the clouds stand halfway, out of the scene
    always: gfx/fx/clouds not in weather.drawn and clouds.cmin == (0.25 + 0.75) / 2
    during: 3.1s..6s
  - {name: the rain is left alone, always: gfx/fx/rain in weather.drawn, during: 1s..}
  - {name: the blend ends a second later, at: 7s, that: clouds.cmin == 0.75}
