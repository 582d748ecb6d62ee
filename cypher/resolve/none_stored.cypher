// Whether $label is Paper or Author, and no node has it.
CALL () { MATCH (paper:Paper) RETURN count(paper) AS papers }
CALL () { MATCH (author:Author) RETURN count(author) AS authors }
RETURN CASE $label WHEN 'Paper' THEN papers = 0 WHEN 'Author' THEN authors = 0 ELSE false END AS none
