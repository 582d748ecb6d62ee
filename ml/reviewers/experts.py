"""Find the papers that are closest to one manuscript in an index of all, and rank their authors."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import TypeVar

import numpy as np

from collegium.answers.reviewers.affinity import Weights
from collegium.ml.arrays import Floats, Integers, best
from collegium.ml.encoding.cosines import CosineSpread
from collegium.ml.reviewers import signals
from collegium.ml.reviewers.inputs import CitationTie, Work
from collegium.ml.reviewers.methods import Affinity
from collegium.ml.reviewers.methods.closeness import CLOSEST_SHARES
from collegium.ml.reviewers.paper_index import PaperIndex

Person = TypeVar("Person", bound=Hashable)
WORKS_KEPT = 5
FARTHEST = 100  # one paper in so many is taken to be unrelated to a manuscript


class PaperCloseness:
    """How close each paper of an index is to one manuscript."""

    def __init__(self, index: PaperIndex, text: str) -> None:
        self._index, self._values = index, index.by_words(text)

    def add_meaning(self, places: Integers, cosines: Floats, weights: Weights) -> None:
        """A paper that was not encoded gets the meaning that its words would lead one to expect."""
        if len(cosines) >= FARTHEST:  # fewer papers may all be related, and are all candidates anyway
            cosines = CosineSpread.among(cosines, 1 / FARTHEST).scaled(cosines)
        words, share = self._values, weights.meaning / (weights.meaning + weights.words)
        terms = np.column_stack([np.sqrt(words), np.ones(len(words))])
        sharing = words[places] > 0
        fitted = np.linalg.lstsq(terms[places][sharing], cosines[sharing], rcond=None)[0]
        meaning = np.where(words > 0, np.clip(terms @ fitted, 0, 1), 0)
        meaning[places] = np.maximum(cosines, 0)
        self._values = (1 - share) * words + share * meaning

    def closest(self, count: int) -> dict[str, float]:
        found = ((self._index.ids[place], float(self._values[place])) for place in best(self._values, count))
        return {key: value for key, value in found if value > 0}

    def among(self, papers: Iterable[str]) -> dict[str, float]:
        """The closest few of someone's papers, but for those that have nothing in common."""
        places = self._index.places
        values = {key: float(self._values[places[key]]) for key in papers if key in places}
        closest = sorted(values, key=lambda key: (-values[key], key))[:WORKS_KEPT]
        return {key: values[key] for key in closest if values[key] > 0}


def first_estimate(closest: Mapping[str, float]) -> float:
    return float(sum(share * value for share, value in zip(CLOSEST_SHARES, closest.values(), strict=False)))


def score(affinity: Affinity, place: int, works: Sequence[Work], cited: CitationTie | None = None) -> float:
    """A paper that is lacking counts as 0 here, or anyone with one close paper would beat the experts."""
    only_areas = [work.get("kind") for work in works] == ["areas"]
    depth = 1 if only_areas else CLOSEST_SHARES[: len(works)].sum() / CLOSEST_SHARES.sum()
    credit = affinity.used.weights.citations * signals.citation_strength(*cited or CitationTie())
    return round(max(float(depth * affinity.scores[0, place] + credit), 0.0), 4)


def one_of_each_team(
    ranked: Iterable[Person],
    top: int,
    are_close: Callable[[Person, Person], bool],
    before: Sequence[Person] = (),
) -> tuple[list[Person], dict[Person, Person]]:
    """Pick the best who are not close to one who was picked, here or `before`.

    If that gives too few, the best of the others follow. Also give each of those others' picked colleague.
    """
    picked: list[Person] = []
    leaders: dict[Person, Person] = {}
    for person in ranked:
        if (
            leader := next((chosen for chosen in (*picked, *before) if are_close(person, chosen)), None)
        ) is None:
            picked.append(person)
        else:
            leaders[person] = leader
        if len(picked) == top:
            break
    return [*picked, *leaders][:top], leaders
