<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tessera/Tessera/play">
    <file>game-view.ui</file>
    <file>play-view.ui</file>
    <file>play.css</file>
    <file>win-card.ui</file>
  </gresource>
  <gresource prefix="/org/tessera/Tessera/icons/scalable/actions">
    <file alias="tessera-hint-symbolic.svg">../../data/icons/tessera-hint-symbolic.svg</file>
  </gresource>
</gresources>
