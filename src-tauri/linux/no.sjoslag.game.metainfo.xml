<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>no.sjoslag.game</id>
  <name>Sjøslag</name>
  <summary>Hide your fleet and sink the other one</summary>
  <summary xml:lang="nb">Gjem flåten din og senk motstanderens</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>The sea-battle game, against four computer levels or with two players on one device. It has scores for up to eight players, seven sets of rules and an editor, hints, and a review of every game. It works offline, with no account, ads or tracking.</p>
    <p xml:lang="nb">Spill mot datamaskinen på fire nivåer, eller vær to om én enhet. Spillet har sju regelsett, egne regler, hint og gjennomgang av hvert spill. Det virker uten nett og har ingen konto, reklame eller sporing.</p>
  </description>
  <launchable type="desktop-id">Sjoslag.desktop</launchable>
  <provides>
    <binary>sjoslag</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
