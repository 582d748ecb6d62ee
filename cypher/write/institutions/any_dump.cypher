// One row if any row with a ROR id was loaded.
MATCH (institution:Institution) WHERE institution.signatures IS NOT NULL
RETURN institution.id AS id LIMIT 1
