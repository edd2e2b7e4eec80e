name: new bytes update an overlay in place if its sprite allows, and else replace it
fps: 1
given:
  - resource: [{name: gfx/hide, updatable: true}, gfx/flag]
  - {at: 1s, gob: 7, overlay: [{id: 1, resource: gfx/hide}, {id: 2, resource: gfx/flag}]}
  - {at: 2s, gob: 7, overlay: {id: 2, resource: gfx/other}}
  - {at: 3s, gob: 7, overlay: {id: 1, resource: gfx/other, bytes: "0a"}}
  - {at: 4s, resource: gfx/other} # The two before built nothing, so they did not wait for this.
  - {gob: 7, overlay: {id: 2, resource: gfx/other, bytes: "0a"}}
  - {at: 5s, gob: 7, removeOverlay: [1, 2]}
end: 5s
expect:
  - name: the same bytes change nothing, even with another resource
    at: 2s
    that: overlay(7, 2).resource == gfx/flag and overlays.added == 2
  - name: an updatable sprite takes the bytes and keeps its resource
    at: 3s
    that: overlay(7, 1).bytes == "0a" and overlay(7, 1).resource == gfx/hide and overlays.added == 2
  - name: any other is replaced
    at: 4s
    that: overlay(7, 2).resource == gfx/other and overlays.added == 3 and overlays.count == 2
  - {name: a removal takes both at once, at: 5s, that: overlays.count == 0}
