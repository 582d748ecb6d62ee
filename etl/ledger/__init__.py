"""The ledger keeps everything that users loaded or typed, in the graph under the label `Ledger`.

Nodes and ties are derived from it, so a change can be undone by dropping its entry and deriving them again.
"""
