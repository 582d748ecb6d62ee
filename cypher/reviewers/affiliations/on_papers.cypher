// Those of the institutions with these $ids that a paper's byline names.
MATCH ()-[byline:AUTHORED]->()
UNWIND byline.institutions AS id
WITH DISTINCT id WHERE id IN $ids
RETURN id
