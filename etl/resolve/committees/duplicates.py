"""Find the reviewers who are on a committee twice."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from collegium.etl.resolve.authors.names import name_keys, parse_name
from collegium.etl.resolve.committees.candidates import Mention


@dataclass(frozen=True)
class Listing:
    id: str
    person: Mention
    authors: list[str]
    settled_same_as: str | None  # empty where the chair said that it is nobody else


def listed_twice(listings: Sequence[Listing]) -> tuple[dict[str, str], dict[str, list[str]]]:
    """The listing that stands for each repeated one, and the namesakes who may or may not be one person."""
    repeats = [(each.settled_same_as, each.id) for each in listings if each.settled_same_as]
    namesakes: dict[str, list[str]] = defaultdict(list)
    for first, second in _likely_pairs([each for each in listings if each.settled_same_as is None]):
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


def _likely_pairs(listings: list[Listing]) -> Iterator[tuple[Listing, Listing]]:
    groups: dict[str, list[int]] = defaultdict(list)
    for place, each in enumerate(listings):
        for mark in {*_proofs(each), *name_keys(each.person.name), parse_name(each.person.name).block}:
            groups[mark].append(place)
    for first, second in sorted({pair for group in groups.values() for pair in combinations(group, 2)}):
        yield listings[first], listings[second]


def _proofs(listing: Listing) -> set[str]:
    person = listing.person
    return set(filter(None, (*listing.authors, *person.author_ids, *person.emails, person.orcid)))


def _are_one(first: Listing, second: Listing) -> bool:
    if _proofs(first) & _proofs(second):
        return True
    if not _could_be_one(first, second):
        return False
    one, other = first.person, second.person
    if one.places and other.places:
        return not set(one.places).isdisjoint(other.places)
    return parse_name(one.name).fits(parse_name(other.name))


def _could_be_one(first: Listing, second: Listing) -> bool:
    one, other = first.person, second.person
    proofs = ((one.orcid, other.orcid), (one.author_ids, other.author_ids), (first.authors, second.authors))
    if any(a and b and a != b for a, b in proofs):
        return False
    a, b = parse_name(one.name), parse_name(other.name)
    alike = not set(name_keys(one.name)).isdisjoint(name_keys(other.name))
    if a.block == b.block:  # an initial is enough only within one institution
        return a.fits(b) and (alike or not set(one.places).isdisjoint(other.places))
    return alike and bool(a.given or b.given)  # two names in Chinese characters can sound the same
