<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tessera/Tessera">
    <file>window.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/tessera/Tessera/icons/scalable/apps">
    <file alias="org.tessera.Tessera.svg">../data/icons/org.tessera.Tessera.svg</file>
  </gresource>
  <gresource prefix="/org/tessera/Tessera/icons/scalable/actions">
    <file alias="tessera-spinner-symbolic.svg">../data/icons/tessera-spinner-symbolic.svg</file>
    <file alias="tessera-dice-symbolic.svg">../data/icons/tessera-dice-symbolic.svg</file>
    <file alias="tessera-codes-symbolic.svg">../data/icons/tessera-codes-symbolic.svg</file>
    <file alias="tessera-levels-symbolic.svg">../data/icons/tessera-levels-symbolic.svg</file>
  </gresource>
</gresources>
