// The venue that has this $naming.
MATCH (venue:Venue) WHERE $naming IN venue.namings
RETURN venue.id AS id
