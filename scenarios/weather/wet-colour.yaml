name: the wet ground's colour blends with its shine
fps: 1
given:
  - {at: 1s, wth: {wet: ["#204060", 8]}}
  - {at: 2s, wth: {wet: ["#6080a0", 16]}}
end: 3s
expect:
  - {at: 1s, that: ground.wetColour == "#204060"}
  - {name: halfway after 1 s, at: 2s, that: ground.wetColour == "#406080" and wet.shine == 12}
  - {at: 3s, that: ground.wetColour == "#6080a0"}
