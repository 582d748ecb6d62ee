"""A conference and its people: who they are, their conflicts and the chair's pins."""
