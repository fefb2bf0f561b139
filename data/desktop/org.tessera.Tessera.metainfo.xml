<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tessera.Tessera</id>
  <name>Tessera</name>
  <summary>A spinner, dice, codes and puzzles for game night</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Tessera is a kit for people who make and host games: teachers, game-night hosts and small studios.</p>
    <ul>
      <li>A spinner that is fair and lands where it says, with your own lists</li>
      <li>Dice for the Royal Game of Ur and other games, with exact odds</li>
      <li>Random codes and vouchers that never repeat</li>
      <li>A sliding-block puzzle with an editor and a solver</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.tessera.Tessera.desktop</launchable>
  <provides>
    <binary>tessera</binary>
    <binary>tessera-app</binary>
    <mediatype>application/x-tessera-level</mediatype>
    <mediatype>application/x-tessera-pack</mediatype>
  </provides>
  <requires>
    <display_length compare="ge">360</display_length>
  </requires>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
