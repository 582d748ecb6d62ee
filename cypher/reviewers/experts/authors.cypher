// The $count authors with the closest of the papers in $rows who have published in the year $since or later,
// each with their five closest. A byline of more than $longest_byline says little of any one. $rows: {id, cosine}
UNWIND $rows AS row
MATCH (paper:Paper {id: row.id}) WHERE NOT paper:Uncounted AND COUNT { (paper)<-[:AUTHORED]-() } <= $longest_byline
MATCH (author:Author)-[:AUTHORED]->(paper) WHERE coalesce(author.last_year, $since) >= $since
WITH author, paper, row.cosine AS cosine ORDER BY cosine DESC, paper.id
WITH author, collect(paper {.id, .title, .abstract, .keywords, .year})[..5] AS works, collect(cosine) AS cosines
ORDER BY 4 * cosines[0] + 2 * coalesce(cosines[1], 0) + coalesce(cosines[2], 0) DESC, author.id LIMIT $count
RETURN author.id AS id, author.name AS name, author.orcid AS orcid, author.email AS email, works,
       author.papers AS papers, author.last_year AS last_year,
       head(COLLECT {
         MATCH (author)-[tie:AFFILIATED_WITH]->(institution)
         RETURN institution.name ORDER BY coalesce(tie.last_year, 0) DESC, tie.papers DESC, institution.id
       }) AS institution
