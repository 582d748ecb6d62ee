// What the co-authors of each author with an id in $rows are like.
UNWIND $rows AS id
MATCH (author:Author {id: id})
OPTIONAL MATCH (author)-[:COAUTHORED]-(other:Author)
WITH author, avg(other.papers) AS papers, avg(other.citations) AS citations, avg(other.pagerank) AS pagerank
SET author.coauthor_mean_papers = papers, author.coauthor_mean_citations = citations,
    author.coauthor_mean_pagerank = pagerank
