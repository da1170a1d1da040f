<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="paper">@color/paper_dark</color>
</resources>
