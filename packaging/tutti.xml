<?xml version="1.0" encoding="UTF-8"?>
<!-- Charts that end in .txt or .json are left to the editors that own those endings. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-stepmania-chart">
    <comment>StepMania chart</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sm"/>
    <glob pattern="*.ssc"/>
    <glob pattern="*.sma"/>
    <glob pattern="*.dwi"/>
  </mime-type>
  <mime-type type="application/x-stepmania-pack">
    <comment>StepMania pack</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.smzip"/>
  </mime-type>
  <mime-type type="application/x-livesim-chart">
    <comment>LIVESIM chart</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.livesim"/>
  </mime-type>
  <mime-type type="application/x-funkin-view-chart">
    <comment>Funkin' View chart</comment>
    <glob pattern="*.cbin"/>
  </mime-type>
  <mime-type type="application/x-funkin-chart-archive">
    <comment>Funkin' chart with its music</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.fnfc"/>
  </mime-type>
  <mime-type type="application/x-bestdori-chart">
    <comment>Bestdori chart</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.bestdori"/>
  </mime-type>
  <mime-type type="application/x-osu-beatmap">
    <comment>osu! map</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.osu"/>
  </mime-type>
  <mime-type type="application/x-osu-beatmap-archive">
    <comment>osu! map set</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.osz"/>
  </mime-type>
  <mime-type type="application/x-quaver-map">
    <comment>Quaver map</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.qua"/>
  </mime-type>
  <mime-type type="application/x-quaver-mapset">
    <comment>Quaver map set</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.qp"/>
  </mime-type>
  <mime-type type="application/x-osu-skin-archive">
    <comment>osu! skin</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.osk"/>
  </mime-type>
</mime-info>
