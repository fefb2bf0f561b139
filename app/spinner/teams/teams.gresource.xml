<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tessera/Tessera/spinner/teams">
    <file>teams-screen.ui</file>
    <file>teams.css</file>
  </gresource>
</gresources>
