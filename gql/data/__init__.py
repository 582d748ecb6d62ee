"""Looking after the data in GraphQL: loads, identity, quality and the record of changes."""
