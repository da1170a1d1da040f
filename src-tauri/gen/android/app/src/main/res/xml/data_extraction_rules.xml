<?xml version="1.0" encoding="utf-8"?>
<!-- Android 12 and later. The log, the copies of the database and the web view's files are left behind. -->
<data-extraction-rules>
    <cloud-backup disableIfNoEncryptionCapabilities="true">
        <include domain="root" path="sjoslag.db" />
        <include domain="root" path="sjoslag.db-wal" />
        <include domain="root" path="preferences.json" />
    </cloud-backup>
    <device-transfer>
        <include domain="root" path="sjoslag.db" />
        <include domain="root" path="sjoslag.db-wal" />
        <include domain="root" path="preferences.json" />
    </device-transfer>
</data-extraction-rules>
