// Store a decision of this $kind, with its $summary. Each of the $anchors, on these $papers, gets one of the $labels.
OPTIONAL MATCH (earlier:Decision)
WITH coalesce(max(earlier.number), 0) + 1 AS number
CREATE (:Ledger:Decision {number: number, kind: $kind, summary: $summary, made: toString(date()), papers: $papers,
                          anchors: $anchors, labels: $labels})
