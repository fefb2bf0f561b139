<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tessera/Tessera/spinner">
    <file>panel/panel.ui</file>
    <file>panel/results.ui</file>
    <file>panel/saved-wheels.ui</file>
    <file>register.ui</file>
    <file>spinner.css</file>
    <file>wheel-screen.ui</file>
  </gresource>
</gresources>
