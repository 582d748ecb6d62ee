"""The formats of workbooks. Each module has `accepts(source)` and `sheets(source)`."""
