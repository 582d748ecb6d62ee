// No name is contested any more.
MATCH (venue:Venue) WHERE venue.contested
REMOVE venue.contested
