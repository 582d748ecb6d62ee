// How many bylines the public papers have. The others are in conferences' archives.
MATCH (:Author)-[:AUTHORED]->()
RETURN count(*) AS bylines
