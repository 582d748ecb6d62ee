"""Store what was resolved, in transactions or in bulk."""
