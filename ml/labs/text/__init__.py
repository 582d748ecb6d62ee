"""How the texts of demands and outputs are read, encoded and highlighted."""
