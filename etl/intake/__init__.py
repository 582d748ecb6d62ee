"""The first step of a load: turn the rows that the readers give into checked records."""
