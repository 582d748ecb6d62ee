"""The ways to score works and labs for a demand. A trained network reranks what `hybrid` finds."""

from collegium.answers.labs.pairs import NETWORKS
from collegium.ml.labs.methods import bm25, hybrid

METHODS = {"hybrid": hybrid.score, "bm25": bm25.score, **dict.fromkeys(NETWORKS, hybrid.score)}
BY_WORDS_ALONE = {"bm25"}  # the methods for which no demand is encoded
