// Of the papers from before $counts_from that have yearly counts: how many there are, how many have counts that
// begin only then, as OpenAlex's do, and how many of those have a total that tells what came earlier.
MATCH (paper:Paper&!Uncounted) WHERE paper.year < $counts_from AND paper.citation_years IS NOT NULL
RETURN count(*) AS counted, count(paper.earlier_citations) AS totalled,
       count(CASE WHEN paper.earlier_citations IS NOT NULL
                    OR ('OpenAlex' IN paper.sources AND paper.citation_years[0] >= $counts_from) THEN 1 END) AS late
