name: a removed plume stays until its last puff is gone, and a puff ages 0.25 s a frame at most
fps: 1
resources: ../../fixtures/resources
given:
  - {at: 1s, gob: 7, drawable: gfx/terobjs/kiln, plume: {id: 1, life: 1s}}
  - {at: 3s, gob: 7, removeOverlay: 1}
  - {at: 4s, gob: 7, plume: {id: 1, life: 1s}}
end: 8s
expect:
  # The last puff is 0.25 old at 2s, 1 at 5s and past its life at 6s. The tick at 7s sees that.
  - name: frames of 1 s age its puff by only 0.25 s, so it still shows
    always: plumes.shown == 1
    during: 3s..6s
  - {name: the same bytes do not light it again, at: 4s, that: "overlay(7, 1).ending"}
  - name: it goes a frame after its last puff
    when: overlay(7, 1).ending
    eventually: plumes.count == 0
    within: 4s
