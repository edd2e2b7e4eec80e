name: a fade that interrupts another starts from the light as it stands
fps: 4
given:
  - {at: 0s, light: {elev: 0}}
  - {at: 1.1s, light: {elev: 1}}
  - {at: 2.1s, light: {elev: 0.25}}
end: 5s
expect:
  - {name: the first gets halfway, at: 2s, that: light.elev == 0.5}
  - name: the second takes its own 2 s from there
    always: light.elev == 0.5 + (0.25 - 0.5) * min((t - 2) / 2, 1)
    during: 2s..
