<?xml version="1.0" encoding="utf-8"?>
<!-- Android 8 has no end-to-end encryption, so nothing is backed up. -->
<full-backup-content>
    <exclude domain="root" path="." />
    <exclude domain="file" path="." />
    <exclude domain="database" path="." />
    <exclude domain="sharedpref" path="." />
</full-backup-content>
