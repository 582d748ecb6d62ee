// The papers of $people: {id, as_of}, as they stood at the end of that year.
// `namesakes` have the same surname and initial, and no id or ORCID tells the two apart.
// A byline of more than $longest_byline authors gives no co-authors.
// What a total shows from before $counts_from is known by the end of the year before, and no sooner.
// It reads nothing that a build derives, since a build rewrites that batch by batch while answers are given.
UNWIND $people AS person
MATCH (author:Author {id: person.id})
RETURN author.id AS id, author.name AS name, coalesce(author.career_breaks, []) AS breaks, COLLECT {
  WITH left(author.name_key, size(split(author.name_key, ',')[0]) + 2) AS block
  MATCH (other:Author) WHERE other.name_key STARTS WITH block
  WITH other WHERE other.id STARTS WITH 'name:' OR author.id STARTS WITH 'name:'
  RETURN [other.id, other.name]
} AS namesakes, COLLECT {
  MATCH (author)-[byline:AUTHORED]->(paper:Paper&!Uncounted) WHERE paper.year <= person.as_of
  WITH byline, paper, COUNT { (paper)<-[:AUTHORED]-() } AS team, coalesce(paper.citation_years, []) AS counted,
       [(paper)<-[:CITES]-(citing:!Uncounted) WHERE citing.year <= person.as_of | citing] AS citers
  WITH *, paper.earlier_citations - size([citing IN citers WHERE citing.year < $counts_from]) AS undated
  RETURN paper {
    .id, .title, .year, team,
    citations: reduce(total = size([citing IN citers WHERE NOT citing.year IN counted]),
                      at IN [at IN range(0, size(counted) - 1) WHERE counted[at] <= person.as_of]
                      | total + paper.citation_counts[at])
               + CASE WHEN undated > 0 AND person.as_of >= $counts_from - 1 THEN undated ELSE 0 END,
    self_citations: size([citing IN citers WHERE EXISTS { (citing)<-[:AUTHORED]-()-[:AUTHORED]->(paper) }]),
    institutions: COLLECT {
      UNWIND byline.institutions AS key
      MATCH (institution:Institution {id: key}) RETURN institution.name
    },
    cites: [(paper)-[:CITES]->(source:!Uncounted) WHERE source.year <= person.as_of | source.id],
    coauthors: CASE WHEN team > $longest_byline THEN [] ELSE
      [(paper)<-[:AUTHORED]-(other) WHERE other <> author | [other.id, other.name]] END
  }
} AS papers
