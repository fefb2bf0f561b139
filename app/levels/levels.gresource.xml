<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tessera/Tessera/levels">
    <file>grid/level-card.ui</file>
    <file>grid/level-grid.ui</file>
    <file>grid/page-heading.ui</file>
    <file>pack/page-picker.ui</file>
    <file>select/level-panel.ui</file>
    <file>levels-page.ui</file>
    <file>levels.css</file>
    <file>select/notices.ui</file>
    <file>select/select-view.ui</file>
  </gresource>
  <gresource prefix="/org/tessera/Tessera/icons/scalable/actions">
    <file alias="tessera-trophy-symbolic.svg">../../data/icons/tessera-trophy-symbolic.svg</file>
  </gresource>
</gresources>
