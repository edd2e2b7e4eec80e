name: the share of sprouts is rounded and never 0, and each setting has its own plants
fps: 1
set: [crops=50@2s, crops=1@3s, forage=30@4s, crops=100@5s]
given:
  - resource: {name: gfx/carrot, plant: growing, sprouts: 7}
  - resource: {name: gfx/chives, plant: gaussian, sprouts: [4, 4]}
  - {at: 1s, gob: 7, drawable: {resource: gfx/carrot, bytes: "00"}}
  - {gob: 8, drawable: gfx/chives}
end: 5s
expect:
  - {name: 50% of 7 rounds up, at: 2s, that: gob(7).sprouts == 4}
  - {name: 1% still leaves one, at: 3s, that: gob(7).sprouts == 1}
  - {name: crops does not thin a forageable, always: gob(8).sprouts == 4, during: ..3s}
  - {name: 30% of 4 rounds down, at: 4s, that: gob(8).sprouts == 1}
  - {name: forage does not thin a crop, at: 5s, that: gob(7).sprouts == 7}
