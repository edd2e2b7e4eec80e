name: an angle fades the short way round
fps: 4
given:
  - {at: 0s, light: {ang: 6, elev: 0.5}}
  - {at: 1.1s, light: {ang: 0.5, elev: 6}}
end: 4s
expect:
  - name: from 6 to 0.5 it goes up, through a whole turn
    at: 2s
    that: abs(light.ang - (6 + (0.5 + 2 * 3.14159265 - 6) / 2)) < 0.000001
  - name: from 0.5 to 6 it goes down
    at: 2s
    that: abs(light.elev - (0.5 + (6 - 2 * 3.14159265 - 0.5) / 2)) < 0.000001
  - {name: at exactly 2 s it is still a turn over, at: 3s, that: light.ang > 6.78}
  - {name: past 2 s it is the angle sent, at: 3.25s, that: light.ang == 0.5 and light.elev == 6}
