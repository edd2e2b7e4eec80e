name: a wth message is the whole set, and a full one builds it anew
fps: 4
given:
  - {at: 1s, wth: {rain: [400], snow: [40]}}
  - {at: 2s, wth: {snow: [80]}}
  - {at: 3s, wth: {snow: [80]}, inc: false}
  - {at: 4s, wth: {}}
end: 4s
expect:
  - {name: both are drawn, at: 1s, that: count(weather.drawn) == 2}
  - name: the one left out goes at once
    always: gfx/fx/rain not in weather.held and absent(rain.drops)
    during: 2s..
  - {name: the other is updated in place, at: 2s, that: snow.spawned == 0.75 * 40 + 0.25 * 80}
  - {name: a full message starts it again, at: 3s, that: snow.spawned == 0}
  - {name: an empty one clears the sky, at: 4s, that: count(weather.held) == 0}
