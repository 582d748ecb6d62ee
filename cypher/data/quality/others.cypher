// The counts beside those of papers on which the quality report rests.
RETURN COUNT { (:Uncounted) } AS uncounted,
       COUNT { (author:Author) WHERE (author)-[:AUTHORED]->(:!Uncounted) } AS authors,
       COUNT { (author:Author) WHERE author.orcid IS NOT NULL AND (author)-[:AUTHORED]->(:!Uncounted) } AS orcids,
       COUNT { (reviewer:Reviewer) WHERE reviewer.withdrawn IS NULL } AS reviewers,
       COUNT {
         (reviewer:Reviewer) WHERE reviewer.withdrawn IS NULL AND NOT (reviewer)-[:IS]->()-[:AUTHORED]->(:!Uncounted)
       } AS unpublished,
       COUNT { (lab:Lab) WHERE lab.inferred IS NULL } AS labs,
       COUNT { (demand:Demand) WHERE (demand)-[:OUTCOME]->() } AS outcomes
