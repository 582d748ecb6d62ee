"""Labs in GraphQL."""
