// Project citations into GDS as $name.
MATCH (paper:Paper)
OPTIONAL MATCH (paper:!Uncounted)-[:CITES]->(cited:Paper&!Uncounted)
RETURN gds.graph.project($name, paper, cited, {relationshipProperties: {weight: 1}})
