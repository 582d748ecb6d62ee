"""Who are the rising stars?

A cohort (`inputs`) holds each person's `features`. One of the `methods` learns from earlier cohorts,
`forecasting` turns its scores into probabilities, and `explain` ranks the people and gives the reasons.
"""
