name: the settings do not reach a plant that uses another version of its library
fps: 1
set: crops=50@2s
given:
  - resource: {name: gfx/wheat, plant: growing, sprouts: 20, library: 11}
  - resource: {name: gfx/barley, plant: growing, sprouts: 20, library: 12}
  - {at: 1s, gob: 7, drawable: {resource: gfx/wheat, bytes: "00"}}
  - {gob: 8, drawable: {resource: gfx/barley, bytes: "00"}}
  - {at: 3s, gob: 9, drawable: {resource: gfx/barley, bytes: "00"}}
end: 3s
expect:
  - {name: the fork's own version is thinned, at: 2s, that: gob(7).sprouts == 20 / 2}
  - {name: another version is not thinned, always: gob(8).sprouts == 20}
  - {name: nor is one that is built later, at: 3s, that: gob(9).sprouts == 20}
