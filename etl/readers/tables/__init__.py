"""A user's own tables, as CSV, workbooks or JSON, and how their headers are read."""
