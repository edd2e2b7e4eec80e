name: there is no astronomy and no light until the server sends them
fps: 1
given:
  - {at: 2s, astro: {dt: 0.5}}
  - {at: 3s, light: {amb: "#102030", dif: "#405060", spc: "#70809080", ang: 1, elev: 0.5}}
end: 3s
expect:
  - {name: no astronomy at first, at: 1s, that: absent(astro.dt) and absent(astro.night)}
  - {name: no light or sun at first, at: 2s, that: absent(light.amb) and light.rebuilds == 0}
  - {name: the astronomy does not wait for a light, at: 2s, that: astro.dt == 0.5}
  - name: a full light sets its colours at once
    at: 3s
    that: light.amb == "#102030" and light.dif == "#405060" and light.spc == "#70809080"
  - {name: it sets its angles at once, at: 3s, that: light.ang == 1 and light.elev == 0.5}
