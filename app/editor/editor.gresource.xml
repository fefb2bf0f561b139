<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tessera/Tessera/editor">
    <file>editor-view.ui</file>
    <file>editor.css</file>
  </gresource>
</gresources>
