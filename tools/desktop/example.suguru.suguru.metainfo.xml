<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>example.suguru.suguru</id>
  <name>Suguru</name>
  <summary>Make puzzle books, newspaper panels and worksheets</summary>
  <description>
    <p>
      Makes Suguru (Tectonic) puzzles and sets them, with their answers, as pages that are ready to
      print. Every puzzle has exactly one solution, never repeats, and is graded by the deductions
      that it needs.
    </p>
    <p>
      The app opens in a web browser, with a form beside the finished pages. It needs no connection
      to the internet.
    </p>
  </description>
  <developer_name>The suguru authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <launchable type="desktop-id">suguru.desktop</launchable>
  <provides>
    <binary>suguru</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
