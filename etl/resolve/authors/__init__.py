"""Which names on bylines are one person."""
