"""Which journal suits this manuscript?

`learn` makes a `model` from papers. A manuscript becomes a question (`questions`), `features` compare it with
each venue, one of the `methods` scores the venues, and `explain` gives the best with their evidence.
"""
