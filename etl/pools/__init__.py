"""A journal's pool of reviewers: its files, its rows in the ledger, and what they add up to.

A pool makes no nodes, so no walk, count or search of the graph can show it.
"""
