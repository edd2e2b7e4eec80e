name: the last wth message is kept as it was sent, in order, whether or not its weather is built
fps: 1
set: snow=off
given:
  - {at: 1s, wth: {snow: [2.5], wet: ["#204060", 8], rain: [400]}}
  - {at: 2s, wth: {rain: [10, 1, 2, 3]}}
end: 2s
expect:
  - {name: the order, at: 1s, that: wth(0).resource == gfx/fx/snow and wth(2).resource == gfx/fx/rain}
  - {name: a number and its type, at: 1s, that: 'argument(gfx/fx/snow, 0).number == 2.5 and argument(gfx/fx/snow, 0).type == "float32"'}
  - {name: a colour, at: 1s, that: 'argument(gfx/fx/wet, 0).colour == "#204060"'}
  - {name: the next replaces it whole, at: 2s, that: wth(0).count == 4 and absent(wth(1))}
