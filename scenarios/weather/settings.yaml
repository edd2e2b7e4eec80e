name: each setting withholds its own weather, and other weather is never withheld
fps: 1
set: {clouds: off@2s, rain: off@3s, snow: off@4s, wetGround: off@5s, seasonTint: off@6s}
given:
  - wth: {clouds: [1000, 20, 40, 60, 80], rain: [4], snow: [4], wet: ["#204060", 8], seasonmap: [], gfx/fx/quake: [1]}
end: 6s
expect:
  - {name: all six stay held, always: count(weather.held) == 6}
  - {name: one goes from the scene each second, always: count(weather.drawn) == 7 - t}
  - {at: 2s, that: gfx/fx/clouds not in weather.drawn}
  - {at: 3s, that: gfx/fx/rain not in weather.drawn}
  - {at: 4s, that: gfx/fx/snow not in weather.drawn}
  - {at: 5s, that: gfx/fx/wet not in weather.drawn}
  - {name: a weather with no setting stays, always: weather(gfx/fx/quake).drawn}
