"""JANE (Schuemie and Kors, 2008): the 50 most similar papers vote, each with its similarity."""

from collegium.ml.arrays import nearest
from collegium.ml.journals.features.corpus import VOTERS
from collegium.ml.journals.methods.scoring import WEAK_SCORE, Resemblance, VenueMethod, VenueScores


class JaneMethod(VenueMethod):
    def score(self, resemblance: Resemblance) -> VenueScores:
        index, comparison = self._papers(resemblance)
        voters = nearest(comparison.by_words, VOTERS)
        votes = index.corpus.total(comparison.by_words[voters], voters)
        shares = self._padded(votes / (votes.sum() or 1))
        return VenueScores(shares, (shares >= WEAK_SCORE) & resemblance.fitting, shares)
