// Every submission and member of $conference, with those who were withdrawn.
MATCH (conference:Conference {name: $conference})
RETURN COLLECT {
         MATCH (conference)<-[:SUBMITTED_TO]-(paper)
         RETURN paper {.id, .title, .track, .reviews_needed, withdrawn: paper.withdrawn IS NOT NULL}
         ORDER BY toIntegerOrNull(paper.id), paper.id
       } AS papers,
       COLLECT {
         MATCH (conference)<-[:SERVES_ON]-(member)
         RETURN member {
           .id, .name, .max_load, .on_hold, roles: coalesce(member.role, ['reviewer']), tracks: coalesce(member.tracks, []),
           withdrawn: member.withdrawn IS NOT NULL, same_as: head([(member)-[:SAME_AS]->(other) | other.id])
         }
         ORDER BY member.name, member.id
       } AS members
