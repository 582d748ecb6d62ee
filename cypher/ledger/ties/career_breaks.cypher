// Every author's career breaks.
MATCH (author:Author) WHERE author.career_breaks IS NOT NULL
RETURN [author.id] AS key, author.career_breaks AS value
