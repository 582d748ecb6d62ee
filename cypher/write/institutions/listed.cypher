// The loaded rows of the organisations with one of $rors, or with a name whose stems are all keys of the map $stems.
MATCH (institution:Institution) WHERE institution.signatures IS NOT NULL
  AND (institution.ror IN $rors
       OR any(signature IN institution.signatures WHERE all(stem IN split(signature, ' ') WHERE $stems[stem])))
RETURN institution.listings AS listings
