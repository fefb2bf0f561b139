<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tessera/Tessera/spinner/list">
    <file>choice.ui</file>
    <file>entries.ui</file>
    <file>list-file.ui</file>
    <file>reading-choices.ui</file>
    <file>table.ui</file>
    <file>wide-choice.ui</file>
  </gresource>
</gresources>
