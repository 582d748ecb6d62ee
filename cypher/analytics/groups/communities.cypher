// The Leiden communities of the projection $name at the resolution $gamma. Seeded, so that they repeat.
CALL gds.leiden.stream($name, {
  relationshipWeightProperty: 'weight', gamma: $gamma, tolerance: 1e-7, randomSeed: 0, concurrency: 1
})
YIELD nodeId, communityId
RETURN communityId AS community, collect(gds.util.asNode(nodeId).id) AS members
