"""The flows, linear programs and local search that the solvers share."""
