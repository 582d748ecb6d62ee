"""Turn records, and what is stored, into plain rows. Nothing here writes."""
