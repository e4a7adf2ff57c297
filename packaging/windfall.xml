<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-windfall-scene">
    <comment>Windfall scene</comment>
    <comment xml:lang="de">Windfall-Szene</comment>
    <comment xml:lang="es">Escena de Windfall</comment>
    <sub-class-of type="application/json"/>
    <icon name="windfall"/>
    <glob pattern="*.windfall"/>
  </mime-type>
  <mime-type type="application/x-windfall-lesson">
    <comment>Windfall lesson</comment>
    <comment xml:lang="de">Windfall-Lektion</comment>
    <comment xml:lang="es">Lección de Windfall</comment>
    <sub-class-of type="application/json"/>
    <icon name="windfall"/>
    <glob pattern="*.windfall-lesson"/>
  </mime-type>
  <mime-type type="application/x-windfall-work">
    <comment>Windfall hand-in</comment>
    <comment xml:lang="de">Windfall-Abgabe</comment>
    <comment xml:lang="es">Entrega de Windfall</comment>
    <sub-class-of type="application/json"/>
    <icon name="windfall"/>
    <glob pattern="*.windfall-work"/>
  </mime-type>
</mime-info>
