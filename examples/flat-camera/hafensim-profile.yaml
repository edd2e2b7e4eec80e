name: flat-camera
fields:
  my.cameraHeight: mapview.camera.cc.z
settings:
  my.flat:
    read: nurgling.NConfig.get(nurgling.NConfig.Key.flatsurface)
    write: nurgling.NConfig.set(nurgling.NConfig.Key.flatsurface, value)
