name: the time of day alone places the sun and the moon, and night is its own flag
fps: 1
given:
  - {at: 1s, astro: {dt: 0, mp: 0.25, night: false}}
  - {at: 3s, astro: {dt: 0.5, mp: 0.75, night: true}}
end: 4s
expect:
  - name: the sun is three quarters of a turn on
    always: abs(astro.sunAngle - (astro.dt + 0.75) * 2 * 3.14159265) < 0.000001
  - name: the moon is opposite, whatever its phase
    always: abs(astro.sunAngle - astro.moonAngle - 3.14159265) < 0.000001
  - {name: nothing moves between messages, at: 2s, that: astro.dt == 0 and astro.mp == 0.25}
  - {name: midnight need not be night, at: 1s, that: not astro.night}
  - {name: noon may be night, at: 3s, that: astro.night and astro.dt == 0.5}
