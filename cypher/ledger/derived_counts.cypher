// How many entries the ledger has, and how many nodes of the $labels and relationships of each type they gave.
CALL () {
  RETURN 'Load' AS kind, COUNT { (:Load) } AS count
  UNION ALL
  MATCH (node:!Ledger) WHERE node.loads IS NOT NULL
  UNWIND [label IN labels(node) WHERE label IN $labels] AS kind
  RETURN kind, count(*) AS count
  UNION ALL
  MATCH (source)-[tie:AUTHORED|PUBLISHED_IN|CITES|PREPRINT_OF|LISTED_AS|PART_OF|MEMBER_OF|PRODUCED|INVENTED|
                      APPLIED_FOR|WROTE|SUBMITTED_TO|SERVES_ON]->(target)
  WHERE source.loads IS NOT NULL AND target.loads IS NOT NULL
  RETURN type(tie) AS kind, count(*) AS count
}
RETURN kind, count
