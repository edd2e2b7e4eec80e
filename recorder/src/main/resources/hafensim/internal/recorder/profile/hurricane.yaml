# Nightdawg/Hurricane. Each write does what a click on that option does.
name: hurricane
has: haven.OptWnd.disableIndustrialSmokeCheckBox
files: [res, AlarmSounds, MapIconsPresets, midiFiles]
fields:
  drawn.amb: glob.blightamb
  drawn.dif: glob.blightdif
  drawn.spc: glob.blightspc
settings:
  my.nightVisionBrightness:
    read: haven.Glob.nightVisionBrightness
    write:
      - haven.Glob.nightVisionBrightness = value
      - glob.brighten()
    neutral: 0
    affects: [drawn.amb, drawn.dif, drawn.spc]
  my.disableIndustrialSmoke:
    read: haven.OptWnd.disableIndustrialSmokeCheckBox.a
    write:
      - haven.OptWnd.disableIndustrialSmokeCheckBox.set(value)
    neutral: false
    affects: [overlays.*, plumes.*, gobs.count]
  my.disableScentSmoke:
    read: haven.OptWnd.disableScentSmokeCheckBox.a
    write:
      - haven.OptWnd.disableScentSmokeCheckBox.set(value)
    neutral: false
    affects: [overlays.*, plumes.*, gobs.count]
  my.disableTreeAndBushSwaying:
    read: haven.OptWnd.disableTreeAndBushSwayingCheckBox.a
    write:
      - haven.OptWnd.disableTreeAndBushSwayingCheckBox.a = value
      - glob.oc.gobAction(haven.Gob::reloadTreeSwaying)
    neutral: false
    affects: sway.active
  my.simplifiedCrops:
    read: haven.OptWnd.simplifiedCropsCheckBox.a
    write:
      - haven.OptWnd.simplifiedCropsCheckBox.a = value
      - glob.oc.gobAction(haven.Gob::refreshCrops)
    neutral: false
    affects: sprouts.drawn
  my.simplifiedForageables:
    read: haven.OptWnd.simplifiedForageablesCheckBox.a
    write:
      - haven.OptWnd.simplifiedForageablesCheckBox.a = value
      - glob.oc.gobAction(haven.Gob::refreshForageables)
    neutral: false
    affects: sprouts.drawn
  # A weather that is off is not built, or stays as it was built.
  my.disableRain:
    read: haven.OptWnd.disableRainCheckBox.a
    neutral: false
    affects: [weather.*, rain.*, wind.*]
  my.disableSnowing:
    read: haven.OptWnd.disableSnowingCheckBox.a
    neutral: false
    affects: [weather.*, snow.*]
  my.disableGroundCloudShadows:
    read: haven.OptWnd.disableGroundCloudShadowsCheckBox.a
    neutral: false
    affects: [weather.*, clouds.*, drift.*]
  my.disableWetGroundOverlay:
    read: haven.OptWnd.disableWetGroundOverlayCheckBox.a
    neutral: false
    affects: [weather.*, wet.*, ground.*]
  my.disableSeasonalGroundColors:
    read: haven.OptWnd.disableSeasonalGroundColorsCheckBox.a
    neutral: false
    affects: weather.*
  my.disableValhallaFilter:
    read: haven.OptWnd.disableValhallaFilterCheckBox.a
    neutral: false
    affects: weather.*
  my.disableScreenShaking:
    read: haven.OptWnd.disableScreenShakingCheckBox.a
    neutral: false
    affects: weather.*
  my.disableHempHigh:
    read: haven.OptWnd.disableHempHighCheckBox.a
    neutral: false
    affects: weather.*
  my.disableOpiumHigh:
    read: haven.OptWnd.disableOpiumHighCheckBox.a
    neutral: false
    affects: weather.*
  my.disableLibertyCapsHigh:
    read: haven.OptWnd.disableLibertyCapsHighCheckBox.a
    neutral: false
    affects: weather.*
  my.disableDrunkennessDistortion:
    read: haven.OptWnd.disableDrunkennessDistortionCheckBox.a
    neutral: false
    affects: weather.*
