<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tessera/Tessera/codes">
    <file>batch-list.ui</file>
    <file>batch-row.ui</file>
    <file>cards-dialog.ui</file>
    <file>codes-page.ui</file>
    <file>codes.css</file>
    <file>next-batch.ui</file>
    <file>report-dialog.ui</file>
    <file>run-view.ui</file>
    <file>saving-bar.ui</file>
    <file>series-panel.ui</file>
    <file>shape-form.ui</file>
  </gresource>
</gresources>
