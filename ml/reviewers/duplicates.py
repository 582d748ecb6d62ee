"""Find submissions that are nearly the same, by the cosine of their sets of terms, weighted by rarity.

Sets ignore order, so shuffled or lightly reworded sentences still match. Titles are also compared alone,
since one of two copies can lack its abstract.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from collegium.ml.arrays import best
from collegium.ml.reviewers.inputs import Work
from collegium.ml.terms import terms

ALIKE_TEXTS = 0.5
ALIKE_TITLES = 0.8
LEAST_TERMS = {"text": 20, "title": 2}  # fewer can be alike by chance, as "Abstract to follow" is
NEIGHBOURS = 20  # of one submission, so that a template which everyone kept cannot flood the list
ROWS_AT_ONCE = 500


def near_duplicates(works: Sequence[Work]) -> list[tuple[int, int, float, str]]:
    """Return two positions, their similarity, and whether the text or only the title is alike. Best first."""
    titles = [set(terms(work["title"])) for work in works]
    abstracts = [set(terms(work.get("abstract") or "")) for work in works]
    texts = [
        title | abstract if len(abstract) >= LEAST_TERMS["text"] else set()
        for title, abstract in zip(titles, abstracts, strict=True)
    ]
    titles = [title if len(title) >= LEAST_TERMS["title"] else set() for title in titles]
    found = {
        (one, other): (similarity, part)
        for part, bags, least in (("title", titles, ALIKE_TITLES), ("text", texts, ALIKE_TEXTS))
        for one, other, similarity in _alike(bags, least)
    }
    return sorted(((*pair, *how) for pair, how in found.items()), key=lambda row: (-row[2], row))


def _alike(bags: Sequence[set[str]], least: float) -> Iterator[tuple[int, int, float]]:
    if not any(bags):
        return
    vectors = TfidfVectorizer(analyzer=sorted, dtype=np.float32).fit_transform(bags)
    for start in range(0, len(bags), ROWS_AT_ONCE):
        block = (vectors[start : start + ROWS_AT_ONCE] @ vectors.T).toarray()
        for one, cosines in enumerate(block, start):
            later = np.flatnonzero(cosines[one + 1 :] >= least) + one + 1
            for other in later[best(cosines[later], NEIGHBOURS)] if len(later) else ():
                yield one, int(other), round(float(cosines[other]), 3)
