<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-windfall-scene">
    <comment>Windfall scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="windfall"/>
    <glob pattern="*.windfall"/>
  </mime-type>
  <mime-type type="application/x-windfall-lesson">
    <comment>Windfall lesson</comment>
    <sub-class-of type="application/json"/>
    <icon name="windfall"/>
    <glob pattern="*.windfall-lesson"/>
  </mime-type>
  <mime-type type="application/x-windfall-work">
    <comment>Windfall hand-in</comment>
    <sub-class-of type="application/json"/>
    <icon name="windfall"/>
    <glob pattern="*.windfall-work"/>
  </mime-type>
</mime-info>
