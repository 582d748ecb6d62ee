// How well each of the $runs, [conference, number], serves each submission, the weakest first.
UNWIND range(0, size($runs) - 1) AS place
MATCH (:Run {conference: $runs[place][0], number: $runs[place][1]})-[panel:PANEL]->(submission)
RETURN place, submission.id AS paper, submission.title AS title, panel.score AS score, panel.coverage AS coverage,
       panel.unfilled AS unfilled, panel.topics AS topics, panel.uncovered AS uncovered
ORDER BY unfilled DESC, score, paper
