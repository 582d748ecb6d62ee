"""Files that go out: tables, GraphML, backups, upload files and reports."""
