name: the sun is rebuilt only when the light has moved and the session is on screen
fps: 4
set: [dormant=on@6s, dormant=off@10s]
given:
  - {at: 0s, light: {elev: 0}}
  - {at: 1s, light: {elev: 0}, inc: false}
  - {at: 2.1s, light: {elev: 1}}
  - {at: 6.1s, light: {elev: 0.5}}
end: 11s
expect:
  - {name: the same light builds no new sun, always: light.rebuilds == 1, during: ..2s}
  - {name: a fade builds one a frame, always: light.rebuilds == 1 + 2 * 4, during: 4s..9.9s}
  - {name: a dormant light still fades, at: 7s, that: light.elev == 0.75}
  - {name: waking builds one, always: light.rebuilds == 1 + 2 * 4 + 1, during: 10s..}
