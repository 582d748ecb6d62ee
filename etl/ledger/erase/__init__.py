"""Erase a person from the graph and its ledger. `collegium.service.data.erase` does so for the home's files.

`subject` finds who is meant, `people_in_*` find where people are named, and `from_graph` removes them.
"""
