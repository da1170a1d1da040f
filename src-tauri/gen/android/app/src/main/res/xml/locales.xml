<?xml version="1.0" encoding="utf-8"?>
<locale-config xmlns:android="http://schemas.android.com/apk/res/android">
    <locale android:name="da" />
    <locale android:name="de" />
    <locale android:name="en" />
    <locale android:name="es" />
    <locale android:name="fr" />
    <locale android:name="nb" />
    <locale android:name="pt" />
    <locale android:name="ru" />
    <locale android:name="sv" />
    <locale android:name="uk" />
</locale-config>
