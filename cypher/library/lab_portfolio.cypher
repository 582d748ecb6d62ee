// A lab's papers, patents, projects and other outputs, the latest first, with the members who made each.
// It holds what is `listed` as the lab's own, and its members' papers and patents, as when demands are matched.
// Citations are those in the graph.
//
// $lab (lab): which, by id
// $since (year = null): only work of this year or later
MATCH (lab:Lab {id: $lab})
CALL (lab) {
  MATCH (lab)-[:PRODUCED]->(work:!Uncounted) RETURN work, null AS member
  UNION
  MATCH (lab)<-[:MEMBER_OF]-(member)-[:AUTHORED|INVENTED]->(work:!Uncounted) RETURN work, member
}
WITH work, member WHERE $since IS NULL OR work.year >= $since
WITH * ORDER BY member.id
WITH work, collect(member) AS members, max(member IS NULL) AS listed
RETURN coalesce(work.kind, 'paper') AS kind, work.id AS id, work.title AS title, work.year AS year,
       work.citations AS citations, listed, members
ORDER BY coalesce(year, 0) DESC, kind, id
