// Delete the venues that no paper and no listing names.
MATCH (venue:Venue) WHERE NOT (venue)-[:PUBLISHED_IN|LISTED_AS]-()
DETACH DELETE venue
