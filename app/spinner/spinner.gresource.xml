<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tessera/Tessera/spinner">
    <file>panel/choice.ui</file>
    <file>panel/entries.ui</file>
    <file>panel/list-file.ui</file>
    <file>panel/reading-choices.ui</file>
    <file>panel/results.ui</file>
    <file>panel/saved-wheels.ui</file>
    <file>spinner-page.ui</file>
    <file>spinner.css</file>
  </gresource>
</gresources>
