// The authors who were given some papers on doubtful evidence.
MATCH (author:Author) WHERE author.doubtful_merges IS NOT NULL
RETURN author.id AS id, author.name AS name, author.doubtful_merges AS merges,
       COUNT { (author)-[:AUTHORED]->() } AS papers
