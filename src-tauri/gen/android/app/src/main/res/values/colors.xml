<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The same as the paper colour in ui/src/styles/theme.css. -->
    <color name="paper">#FFF6F0E1</color>
</resources>
