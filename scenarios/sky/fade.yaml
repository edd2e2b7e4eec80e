name: an incremental light fades over 2 s, each channel cut towards its old value
fps: 4
given:
  - {at: 0s, light: {amb: "#000000", dif: "#ffffff", spc: "#00000000", elev: 0}}
  # The fade counts the whole frame in which it arrives, so this one runs from 1s.
  - {at: 1.1s, light: {amb: "#ff0000", dif: "#00ffff", spc: "#00000080", elev: 1}}
end: 4s
expect:
  - {name: it moves evenly, always: light.elev == (t - 1) / 2, during: 1s..3s}
  - {name: half of 255 up is 127, at: 2s, that: light.amb == "#7f0000"}
  - {name: half of 255 down is 128, at: 2s, that: light.dif == "#80ffff"}
  - {name: alpha fades too, at: 2s, that: light.spc == "#00000040"}
  - {name: it ends on the target, always: light.amb == "#ff0000" and light.elev == 1, during: 3s..}
