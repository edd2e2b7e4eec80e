name: an astro with fewer values brings back the defaults, not the values before
fps: 1
given:
  - {at: 1s, astro: {yt: 0.25, mc: "#8090a0", is: 3, sp: 0.75, sd: 12, years: 5, ym: 4, md: 11}}
  - {at: 2s, astro: {is: 0, sp: 0.25}}
  - {at: 3s, astro: {dt: 0.5}}
end: 3s
expect:
  - {at: 1s, that: astro.yt == 0.25 and astro.mc == "#8090a0" and astro.is == 3}
  - at: 1s
    that: astro.sp == 0.75 and astro.sd == 12 and astro.years == 5 and astro.ym == 4 and astro.md == 11
  - {name: what is sent counts, at: 2s, that: astro.is == 0 and astro.sp == 0.25}
  - name: the rest are 0.5 again
    always: astro.sd == 0.5 and astro.years == 0.5 and astro.ym == 0.5 and astro.md == 0.5
    during: 2s..
  - {name: the season is 1 again, at: 3s, that: astro.is == 1 and astro.sp == 0.5}
