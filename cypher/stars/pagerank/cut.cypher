// Make the projection $name, from all of the projection $whole that held by the end of $year.
// GDS compares only like with like, and a relationship's year is a float. So is the filter's own $year_after.
CALL gds.graph.filter($name, $whole, 'n.year <= $year', 'r.year < $year_after',
                      {parameters: {year: $year, year_after: $year + 1.0}, concurrency: 1})
YIELD relationshipCount
RETURN relationshipCount AS relationships
