name: a replay says why each plume is not shown
fps: 1
set: [smoke=off@2s, smoke=on@3s, dormant=on@4s]
given:
  - {at: 1s, gob: 7, plume: 1}
  - {at: 1s, gob: 8, drawable: gfx/terobjs/kiln, plume: 1}
  - {at: 3s, resource: gfx/terobjs/kiln}
end: 4s
expect:
  - {name: one that shows has no reason, at: 1s, that: "absent(unshown(7, 1))"}
  - {name: its object waits for a name, always: '"unnamed" in unshown(8, 1).why', during: 1s..2s}
  - {name: the setting, at: 2s, that: '"setting" in unshown(7, 1).why'}
  - {name: both are let through, at: 3s, that: 'absent(unshown(7, 1)) and absent(unshown(8, 1))'}
  - {name: a dormant session, at: 4s, that: '"dormant" in unshown(7, 1).why and count(unshown(7, 1).why) == 1'}
