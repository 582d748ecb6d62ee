// The rows that tables gave. The other institutions follow from the affiliations.
MATCH (institution:Institution) WHERE institution.listings IS NOT NULL
RETURN institution.listings AS listings ORDER BY institution.id
