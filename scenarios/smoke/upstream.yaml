name: upstream, an overlay that enters the scene during a tick waits a frame for its own
# Compare object 8 of old-plume.yaml, whose plume goes a frame sooner under the fork's rules.
rules: upstream
fps: 4
resources: ../../fixtures/resources
given:
  - {at: 1s, gob: 8, drawable: gfx/terobjs/kiln, plume: 1}
  - {gob: 8, removeOverlay: 1}
end: 2s
expect:
  - {name: it enters but is not ticked, at: 1s, that: plumes.shown == 1}
  - {name: its first tick ends it, at: 1.25s, that: plumes.count == 0}
