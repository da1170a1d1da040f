<resources>
    <style name="Theme.sjoslag" parent="Theme.Material3.DayNight.NoActionBar">
        <!-- A plain colour here is also the splash screen's, and shows behind the system bars. -->
        <item name="android:windowBackground">@color/paper</item>
    </style>
</resources>
