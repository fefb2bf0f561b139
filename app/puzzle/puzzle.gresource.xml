<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tessera/Tessera/puzzle">
    <file>editor-view.ui</file>
    <file>game-view.ui</file>
    <file>play-view.ui</file>
    <file>puzzle.css</file>
    <file>win-card.ui</file>
  </gresource>
  <gresource prefix="/org/tessera/Tessera/icons/scalable/actions">
    <file alias="tessera-hint-symbolic.svg">icons/tessera-hint-symbolic.svg</file>
  </gresource>
</gresources>
