<resources>
    <style name="Theme.sjoslag" parent="Theme.Material3.DayNight.NoActionBar">
        <!-- A plain colour here is also the splash screen's. MainActivity then sets the player's theme. -->
        <item name="android:windowBackground">@color/paper</item>
    </style>
</resources>
