<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-buscaminas-map">
    <comment>Buscaminas map</comment>
    <comment xml:lang="es">mapa de Buscaminas</comment>
    <sub-class-of type="text/plain"/>
    <icon name="buscaminas"/>
    <!-- Other programs use .ron too, so a map is known by how it begins. -->
    <magic priority="60">
      <match type="string" offset="0" value="Map(\n    version:"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <comment xml:lang="es">repetición de buscaminas</comment>
    <icon name="buscaminas"/>
    <magic priority="60">
      <match type="string" offset="0" value="Replay(\n    version:"/>
      <match type="string" offset="0" value="*rmv"/>
    </magic>
    <glob pattern="*.avf"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.mvf"/>
    <glob pattern="*.rawvf"/>
    <glob pattern="*.rmv"/>
  </mime-type>
</mime-info>
