<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tessera/Tessera/board">
    <file>board.css</file>
  </gresource>
</gresources>
