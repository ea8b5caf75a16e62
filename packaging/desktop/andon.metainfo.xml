<?xml version="1.0" encoding="UTF-8"?>
<component type="console-application">
  <id>games.andon.Andon</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Andon</name>
  <summary>Sneak and fight by lantern light in old Japan</summary>
  <description>
    <p>
      Andon: The Hundred Lanterns is a turn-based roguelike for the terminal. People need light to
      see you; spirits do not, and are stronger without it. You have one life, and a lantern to shut or aim.
    </p>
    <p>
      Play a samurai, a warrior monk, a ninja or a sorcerer, in a province that is made anew for
      each game. Every move is saved as it is made.
    </p>
  </description>
  <!-- <url type="homepage">%HOME_PAGE%</url> -->
  <!-- <url type="bugtracker">%BUG_PAGE%</url> -->
  <icon type="stock">andon</icon>
  <launchable type="desktop-id">andon.desktop</launchable>
  <categories>
    <category>Game</category>
    <category>RolePlaying</category>
  </categories>
  <provides>
    <binary>andon</binary>
    <binary>andon-tool</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">moderate</content_attribute>
    <content_attribute id="drugs-alcohol">mild</content_attribute>
  </content_rating>
</component>
