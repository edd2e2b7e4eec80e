name: a full light cancels a fade under way
fps: 4
given:
  - {at: 0s, light: {amb: "#000000", elev: 0}}
  - {at: 1.1s, light: {amb: "#ffffff", elev: 1}}
  - {at: 2.1s, light: {amb: "#203040", elev: 0.25}, inc: false}
end: 5s
expect:
  - {name: the fade is under way, at: 2s, that: light.elev == 0.5}
  - name: the full light is set at once, and the fade does not go on
    always: light.amb == "#203040" and light.elev == 0.25
    during: 2.1s..
