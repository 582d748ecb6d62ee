"""Stars in GraphQL."""
