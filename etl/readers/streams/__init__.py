"""JSON and XML of any size, one record at a time."""
