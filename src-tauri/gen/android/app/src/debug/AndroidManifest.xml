<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <!-- For the development server. A release has no network. -->
    <uses-permission android:name="android.permission.INTERNET" />
</manifest>
