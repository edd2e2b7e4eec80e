name: the rain keeps its wind and spread until others are sent, and the clouds' drift goes back to its default
fps: 1
given:
  - {at: 1s, wth: {rain: [400], clouds: [1000, 25, 50, 50, 50, 0.5, 0.25]}}
  - {at: 2s, wth: {rain: [400, 80, 0, -200], clouds: [1000, 25, 50, 50, 50]}}
  - {at: 3s, wth: {rain: [400, 1, 2, 3, 4, 5, 6]}}
  - {at: 4s, wth: {rain: [10]}}
end: 4s
expect:
  - {name: the first wind, at: 1s, that: wind.x == 50 and wind.y == 20 and wind.z == -300}
  - {name: the first spread outlasts a new wind, at: 2s, that: wind.x == 80 and wind.spreadY == 15 and wind.spreadZ == 150}
  - {name: both outlast a message with neither, always: wind.z == 3 and wind.spreadX == 4, during: 3s..}
  - {name: a drift, at: 1s, that: drift.x == 0.5 and drift.y == 0.25}
  - {name: it does not blend back, at: 2s, that: abs(drift.x - 0.001) < 1e-9 and abs(drift.y - 0.002) < 1e-9}
