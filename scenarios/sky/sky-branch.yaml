name: the sky branch is kept, and changes nothing else
fps: 1
given:
  - {at: 1s, light: {}}
  - {at: 2s, sky: [gfx/sky/day, gfx/sky/dusk, 0.25]}
  - {at: 3s, sky: gfx/sky/dusk}
  - {at: 4s, sky: []}
end: 4s
expect:
  - {at: 2s, that: sky.first == gfx/sky/day and sky.second == gfx/sky/dusk and sky.blend == 0.25}
  - {at: 3s, that: sky.first == gfx/sky/dusk and absent(sky.second) and sky.blend == 0}
  - {at: 4s, that: absent(sky.first)}
  - {name: nothing reads it, always: light.rebuilds == 1 and count(weather.held) == 0}
