// Close the entry $id, with its counts, $loaded as JSON and $rejected, and the $state in which it left the graph.
MATCH (load:Load {id: $id})
SET load.finished = true, load.loaded = $loaded, load.rejected = $rejected, load.state = $state
