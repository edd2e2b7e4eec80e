name: a previewed light holds the sun, while the server's fades unseen
fps: 4
set:
  - sun=#ffffff,#ffffff,#ffffff,1,1@1s
  - sun=off@5s
given:
  - {at: 0s, light: {elev: 0}}
  - {at: 2.1s, light: {elev: 1}}
end: 6s
expect:
  - {name: the preview builds one sun, always: light.rebuilds == 2, during: 1s..4.9s}
  - {name: the server's light fades meanwhile, at: 3s, that: light.elev == 0.5}
  - {name: the preview's end builds another, always: light.rebuilds == 3, during: 5s..}
