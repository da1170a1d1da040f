<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The same as the paper colours in ui/src/styles/theme.css. -->
    <color name="paper_light">#FFF6F0E1</color>
    <color name="paper_dark">#FF0A1824</color>
    <color name="paper">@color/paper_light</color>
</resources>
