"""An operator's work: the server, tokens and backups."""
