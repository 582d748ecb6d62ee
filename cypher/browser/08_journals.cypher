// Journals for their submissions
// The three venues that best suit each submission by $person, from SUITS.
MATCH (person:Author) WHERE $person IN [person.id, person.name]
MATCH (person)-[:WROTE]->(submission:Submission)-[suits:SUITS]->(venue:Venue) WHERE suits.rank <= 3
RETURN submission.id AS paper, submission.title AS title, suits.rank AS rank, venue.name AS venue,
       suits.score AS score, suits.weak AS weak
ORDER BY submission.conference, paper, rank
