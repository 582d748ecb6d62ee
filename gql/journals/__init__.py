"""Journals in GraphQL."""
