<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tessera-level">
    <comment>Tessera level</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.tessera.Tessera"/>
    <glob pattern="*.blevel"/>
    <glob pattern="*.level"/>
  </mime-type>
  <mime-type type="application/x-tessera-pack">
    <comment>Tessera level pack</comment>
    <sub-class-of type="application/zip"/>
    <icon name="org.tessera.Tessera"/>
    <glob pattern="*.blevels"/>
  </mime-type>
</mime-info>
