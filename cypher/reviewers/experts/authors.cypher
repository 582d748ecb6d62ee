// The authors of the papers in $rows who have published in the year $since or later, by their three closest.
// A byline of more than $longest_byline says little of any one. $rows: {id, closeness}
UNWIND $rows AS row
MATCH (paper:Paper {id: row.id}) WHERE NOT paper:Uncounted AND COUNT { (paper)<-[:AUTHORED]-() } <= $longest_byline
MATCH (author:Author)-[:AUTHORED]->(paper) WHERE coalesce(author.last_year, $since) >= $since
WITH author, row.closeness AS closeness ORDER BY closeness DESC
WITH author, collect(closeness) AS closest
RETURN author.id AS id ORDER BY 4 * closest[0] + 2 * coalesce(closest[1], 0) + coalesce(closest[2], 0) DESC, id
