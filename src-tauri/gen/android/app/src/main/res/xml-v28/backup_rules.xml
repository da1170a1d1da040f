<?xml version="1.0" encoding="utf-8"?>
<!-- Android 9 to 11. A line needs all of its flags, so each way has lines of its own. -->
<full-backup-content>
    <include domain="root" path="sjoslag.db" requireFlags="clientSideEncryption" />
    <include domain="root" path="sjoslag.db-wal" requireFlags="clientSideEncryption" />
    <include domain="root" path="preferences.json" requireFlags="clientSideEncryption" />
    <include domain="root" path="sjoslag.db" requireFlags="deviceToDeviceTransfer" />
    <include domain="root" path="sjoslag.db-wal" requireFlags="deviceToDeviceTransfer" />
    <include domain="root" path="preferences.json" requireFlags="deviceToDeviceTransfer" />
</full-backup-content>
