<resources>
    <string name="app_name">"Sjøslag"</string>
    <string name="main_activity_title">"Sjøslag"</string>
</resources>