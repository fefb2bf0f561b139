<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tessera/Tessera/codes">
    <file>codes-page.ui</file>
    <file>codes.css</file>
    <file>run-view.ui</file>
    <file>series-panel.ui</file>
    <file>shape-form.ui</file>
  </gresource>
</gresources>
