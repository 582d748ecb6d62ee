"""What the co-author and citation networks are, whether Neo4j or SciPy computes on them."""

LONGEST_BYLINE = 100  # the authors of a paper with more than this many do not count as co-authors
DAMPING = 0.85  # of PageRank
COUNTS_FROM = 2012  # OpenAlex gives no yearly count of citations from before this year
