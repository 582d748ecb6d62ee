"""Score works and labs by their words and by the cosines of their embeddings together."""

import numpy as np

from collegium.ml.arrays import Floats
from collegium.ml.labs.methods import bm25
from collegium.ml.labs.questions import Question
from collegium.ml.labs.scores import Scored
from collegium.ml.labs.selection import Selection
from collegium.ml.labs.text.embeddings import MULTILINGUAL

WORDS = 0.6  # of a work's closeness; the rest is the cosine
CENTROID_PROFILE = 0.22
# Texts of one language share next to no words up to this cosine, and then about so many more.
UNRELATED_COSINE, WORDS_PER_COSINE = 0.35, 0.6


def score(selection: Selection, question: Question) -> Scored:
    if not question.vectors:
        return bm25.score(selection, question)
    by_words = bm25.uncapped(selection, question)
    cosines, of_centroids = _cosines(selection, question)
    # Words cannot meet across languages, so there the cosine says how many would have.
    untranslated = np.where(selection.chinese, 1 - question.chinese_share, question.chinese_share)
    words = by_words.closeness + untranslated * WORDS_PER_COSINE * (cosines - UNRELATED_COSINE).clip(0)
    closeness = (WORDS * words + (1 - WORDS) * cosines).clip(0, 1)
    profiles = WORDS * by_words.profiles + CENTROID_PROFILE * of_centroids
    return Scored(selection, question, closeness, profiles, cosines)


def _cosines(selection: Selection, question: Question) -> tuple[Floats, Floats]:
    """The demand's cosines with each credit's work, and with each lab's centroid."""
    spaces, (role, vector) = selection.index.spaces, next(iter(question.vectors.items()))
    cosines = spaces[role].cosines(vector, selection.works)
    if role != MULTILINGUAL:
        other, chinese = question.vectors.get(MULTILINGUAL), selection.works[selection.chinese]
        cosines[selection.chinese] = 0 if other is None else spaces[MULTILINGUAL].cosines(other, chinese)
    if role not in selection.centroids:
        selection.centroids[role] = spaces[role].centroids(selection.works_of_labs)
    return cosines, selection.centroids[role] @ spaces[role].directions(vector)
