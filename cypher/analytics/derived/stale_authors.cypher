// The authors who are marked or have no record yet, and with $neighbours those whose ties or citations changed.
MATCH (author:Author) WHERE author.stale OR author.papers IS NULL OR ($neighbours AND author.stale_ties)
RETURN author.id AS id
