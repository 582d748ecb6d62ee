"""Find the reviewers who are on a committee twice."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from collegium.etl.resolve.authors.names import name_keys, parse_name
from collegium.etl.resolve.committees.candidates import Participant


@dataclass(frozen=True)
class ListedReviewer:
    id: str
    person: Participant
    authors: list[str]
    settled_same_as: str | None  # empty where the chair said that it is nobody else


def listed_twice(reviewers: Sequence[ListedReviewer]) -> tuple[dict[str, str], dict[str, list[str]]]:
    """Return the row that stands for each repeated reviewer, and the namesakes who may be one person."""
    repeats = [(reviewer.settled_same_as, reviewer.id) for reviewer in reviewers if reviewer.settled_same_as]
    namesakes: dict[str, list[str]] = defaultdict(list)
    unsettled = [reviewer for reviewer in reviewers if reviewer.settled_same_as is None]
    for first, second in _likely_pairs(unsettled):
        if _are_one(first, second):
            repeats.append((first.id, second.id))
        elif _could_be_one(first, second):
            namesakes[second.id].append(first.id)
    same_as: dict[str, str] = {}
    for one, other in repeats:
        kept, repeated = same_as.get(one, one), same_as.get(other, other)
        if kept != repeated:
            same_as = {key: kept if to == repeated else to for key, to in same_as.items()} | {repeated: kept}
    return same_as, namesakes


def _likely_pairs(reviewers: list[ListedReviewer]) -> Iterator[tuple[ListedReviewer, ListedReviewer]]:
    groups: dict[str, list[int]] = defaultdict(list)
    for place, reviewer in enumerate(reviewers):
        name = reviewer.person.name
        for mark in {*_proofs(reviewer), *name_keys(name), parse_name(name).block}:
            groups[mark].append(place)
    for first, second in sorted({pair for group in groups.values() for pair in combinations(group, 2)}):
        yield reviewers[first], reviewers[second]


def _proofs(reviewer: ListedReviewer) -> set[str]:
    person = reviewer.person
    return set(filter(None, (*reviewer.authors, *person.author_ids, *person.emails, person.orcid)))


def _are_one(first: ListedReviewer, second: ListedReviewer) -> bool:
    if _proofs(first) & _proofs(second):
        return True
    if not _could_be_one(first, second):
        return False
    one, other = first.person, second.person
    if one.places and other.places:
        return not set(one.places).isdisjoint(other.places)
    return parse_name(one.name).fits(parse_name(other.name))


def _could_be_one(first: ListedReviewer, second: ListedReviewer) -> bool:
    one, other = first.person, second.person
    proofs = ((one.orcid, other.orcid), (one.author_ids, other.author_ids), (first.authors, second.authors))
    if any(a and b and a != b for a, b in proofs):
        return False
    a, b = parse_name(one.name), parse_name(other.name)
    alike = not set(name_keys(one.name)).isdisjoint(name_keys(other.name))
    if a.block == b.block:  # an initial is enough only within one institution
        return a.fits(b) and (alike or not set(one.places).isdisjoint(other.places))
    return alike and bool(a.given or b.given)  # two names in Chinese characters can sound the same
