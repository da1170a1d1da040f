<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The same as the paper colour in ui/src/styles/theme.css. -->
    <color name="paper">#FF0A1824</color>
</resources>
