"""Everything that users have said, kept in the graph under the label `Ledger`. The rest follows from it."""
