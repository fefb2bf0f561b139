<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tessera/Tessera/spinner/sealed">
    <file>outcome.ui</file>
    <file>sealed-screen.ui</file>
    <file>sealed.css</file>
    <file>steps.ui</file>
  </gresource>
</gresources>
