"""Every type of node in GraphQL: fetched, listed, searched and walked."""
