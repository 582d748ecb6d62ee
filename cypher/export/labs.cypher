// The labs that a labs table gave. A member who was found only by name gets no id, which would make that sure.
MATCH (lab:Lab) WHERE lab.inferred IS NULL AND lab.placeholder IS NULL
RETURN lab {
  .*,
  institution: coalesce(lab.affiliations[0], head([(lab)-[:PART_OF]->(whole) | whole.name])),
  members: COLLECT {
    MATCH (member)-[tie:MEMBER_OF]->(lab)
    RETURN CASE WHEN tie.name IS NULL THEN member {.id, .name, .orcid, .email} ELSE tie {.name, .orcid, .email} END
    ORDER BY member.id
  }
} AS row
ORDER BY lab.id
