<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pathtide+json">
    <comment>Pathtide document</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.pathtide.Pathtide"/>
    <glob pattern="*.pathtide"/>
  </mime-type>
</mime-info>
