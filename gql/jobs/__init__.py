"""Jobs in GraphQL."""
