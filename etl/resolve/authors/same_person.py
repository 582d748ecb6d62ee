"""Decide which mentions are one person: by ids, then by names that fit, with as much evidence as they need.

The result depends on the mentions alone, and never on the order of loading. Mentions that share
none of their `keys` cannot affect each other, so a load need only resolve those around its own.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, combinations, filterfalse, groupby, islice, pairwise

from more_itertools import batched, map_reduce

from collegium.etl.resolve.authors.evidence import NEEDED, SILENT_YEARS, SOME, STRONG, needed, shared, weight
from collegium.etl.resolve.authors.individuals import SURE_SOURCES, Individual, likeness_to, roots
from collegium.etl.resolve.authors.mentions import DECISION, OWN, Mention
from collegium.etl.resolve.authors.spellings import Likeness
from collegium.etl.resolve.doubts import Reason
from collegium.notices import Notice
from collegium.runtime.progress import track

CROWD = 200  # a clue that more namesakes share picks out none of them
WEIGHED = 20  # namesakes for one person in a round; weighing all would take the square of their number
DOUBTS_WEIGHED, DOUBTS_KEPT = 20, 3
PEOPLE_AT_ONCE = 2_000  # whose clues are held while doubts are weighed


def resolve(mentions: Iterable[Mention]) -> list[Individual]:
    ordered = sorted(
        mentions,
        key=lambda mention: (-mention.spelling.fullness, mention.work.year or 0, mention.paper_and_position),
    )
    people = [Individual(mention) for mention in ordered]
    _join_by_ids(people)
    namesakes = blocks(people, lambda person: [person.mentions[0].spelling.block])
    for block in track(namesakes, Notice("loads.resolving_namesakes")):
        _join_same_rare_names(roots(block))
        _join_by_evidence(block, STRONG)
        _join_by_name(block)
        _join_by_evidence(block, SOME)
        _forget_clues(block)
    for bag in blocks(people, lambda person: person.mentions[0].spelling.bags):
        if len({person.mentions[0].spelling.block for person in bag}) > 1:
            _join_by_evidence(bag, STRONG)
            _forget_clues(bag)
    return roots(people)


def doubts(people: list[Individual]) -> Iterator[tuple[Individual, Individual, Reason]]:
    """For each person, the likeliest few of those with more papers who may be the same, and why."""
    ranked = sorted(people, key=lambda person: (-len(person.mentions), person.mentions[0].paper_and_position))
    ahead: dict[Individual, list[list[Individual]]] = defaultdict(list)
    for block in blocks(ranked, lambda person: {key for name in person.spellings for key in name.keys}):
        for place, lesser in enumerate(block[1:], 1):
            ahead[lesser].append(block[: min(place, DOUBTS_WEIGHED)])
    for lessers in batched(ahead, PEOPLE_AT_ONCE):
        alike = {lesser: _may_be(lesser, chain.from_iterable(ahead[lesser])) for lesser in lessers}
        for lesser, others in alike.items():
            yield from _likeliest(lesser, others)
        _forget_clues(chain(alike, *alike.values()))


def blocks(people: list[Individual], keys: Callable[[Individual], Iterable[str]]) -> list[list[Individual]]:
    """Group the people who share a key, but leave out a group whose members are all on one byline."""
    found = defaultdict(list)
    for person in people:
        for key in keys(person):
            found[key].append(person)
    return [found[key] for key in sorted(found) if not all_apart(roots(found[key]))]


def all_apart(people: list[Individual]) -> bool:
    return len(people) < 2 or bool(people[0].works.intersection(*(other.works for other in people[1:])))


def _may_be(lesser: Individual, others: Iterable[Individual]) -> list[Individual]:
    def barred(other: Individual) -> bool:
        sources = SURE_SOURCES if lesser.supplied and other.supplied else (DECISION, "orcid")
        return lesser.barred(other, sources)

    alike = likeness_to(lesser.spellings)
    return [other for other in dict.fromkeys(others) if alike(other.spellings) and not barred(other)]


def _likeliest(
    lesser: Individual, others: list[Individual]
) -> Iterator[tuple[Individual, Individual, Reason]]:
    clues = {other: shared(lesser, other) for other in others}
    likely = [other for other in others if clues[other] or lesser.likeness(other) == Likeness.FITTING]
    for other in sorted(likely, key=lambda other: -weight(clues[other]))[:DOUBTS_KEPT]:
        two_ids = [source for source in lesser.ids.keys() - {OWN} if lesser.differs(other, [source])]
        cause, source = ("two_ids", min(two_ids)) if two_ids else ("little_evidence", None)
        yield lesser, other, Reason(cause, source, clues=tuple(sorted(clues[other].items())))


def _forget_clues(people: Iterable[Individual]) -> None:
    for person in people:
        person.forget_clues()
        person.root.forget_clues()


def _join_by_ids(people: list[Individual]) -> None:
    people_with: dict[str, dict[str, list[Individual]]] = defaultdict(lambda: defaultdict(list))
    for person in people:
        mention = person.mentions[0]
        for source, key in (mention.ids | ({"email": mention.email} if mention.email else {})).items():
            people_with[source][key].append(person)
    for place, source in enumerate([*SURE_SOURCES, *sorted(people_with.keys() - {*SURE_SOURCES})]):
        for sharing in people_with[source].values():
            kept: list[Individual] = []
            for person in roots(sharing):
                agreeing = (other for other in kept if _agree(person, other, source, SURE_SOURCES[:place]))
                if same := next(agreeing, None):
                    same.absorb(person)
                else:
                    kept.append(person)


def _agree(one: Individual, other: Individual, source: str, surer: tuple[str, ...]) -> bool:
    if source in (DECISION, OWN):
        return not one.differs(other, surer)
    # A group can share one address.
    return one.fits(other) if source == "email" else not one.barred(other, surer)


def _join_same_rare_names(block: list[Individual]) -> None:
    """Most names are settled here, without a look at the evidence."""
    for name, (first, *others) in map_reduce(block, lambda person: person.mentions[0].spelling).items():
        if others and not (name.initials_only or name.commonness) and _all_one([first, *others]):
            for other in others:
                first.absorb(other)


def _all_one(people: list[Individual]) -> bool:
    if len(set().union(*(person.works for person in people))) < sum(len(person.works) for person in people):
        return False
    known = [person for person in people if person.ids or len(person.spellings) > 1]
    years = sorted({year for person in people for year in person.years})
    unbroken = all(later - year <= SILENT_YEARS for year, later in pairwise(years))
    return unbroken and all(one.fits(other) for one, other in combinations(known, 2))


def _join_by_evidence(block: list[Individual], least: float) -> None:
    """Join each person to the one who fits best, until a round changes nothing."""
    before = 0
    while not all_apart(people := roots(block)) and len(people) != before:
        before = len(people)
        having: dict[str, list[Individual]] = defaultdict(list)
        for person in people:
            for _, key in person.clues:
                having[key].append(person)
        distinctive = {key: sharers for key, sharers in having.items() if 1 < len(sharers) <= CROWD}
        place = {person: at for at, person in enumerate(people)}
        for person in people:
            if not person.into and (best := _best(person, _nearest(person, distinctive, place), least)):
                first, second = sorted((person, best), key=place.__getitem__)
                first.absorb(second)


def _nearest(
    person: Individual, distinctive: Mapping[str, list[Individual]], place: Mapping[Individual, int]
) -> list[Individual]:
    """List the possible matches who share the most rare clues with a person, in the block's order."""
    alike = likeness_to(person.spellings)
    sharers = Counter(chain.from_iterable(distinctive[key] for _, key in person.clues if key in distinctive))
    counts: dict[Individual, int] = {}
    for sharer, count in sharers.items():
        if (root := sharer.root if sharer.into else sharer) is not person and alike(root.spellings):
            counts[root] = counts.get(root, 0) + count
    ranked = sorted(sorted(counts, key=place.__getitem__), key=counts.__getitem__, reverse=True)
    return sorted(islice(filterfalse(person.barred, ranked), WEIGHED), key=place.__getitem__)


def _best(person: Individual, near: list[Individual], least: float) -> Individual | None:
    """The match with the most evidence. There is none if as much speaks for two different people."""
    weights = {other: weight(shared(person, other)) for other in near}
    # From the heaviest down, as what is needed takes longer to work out than the weight.
    enough = (other for other in weights if weights[other] >= least)
    ranked = sorted(enough, key=weights.__getitem__, reverse=True)
    for most, equals in groupby(ranked, weights.__getitem__):
        if tied := [other for other in equals if most >= needed(person, other)]:
            return tied[0] if all(map(tied[0].fits, tied[1:])) else None
    return None


def _join_by_name(block: list[Individual]) -> None:
    """A name that needs no evidence joins another that it fits, unless it also fits a rival of that one."""
    people = [] if all_apart(roots(block)) else roots(block)
    undecided: set[Individual] = set()  # vaguer names that fit two rivals, and that neither may claim
    for person in reversed(people):
        if NEEDED[person.commonness]:
            continue
        alike = likeness_to(person.spellings)
        others = (other for other in people if not other.into and alike(other.spellings) is Likeness.FITTING)
        fitting = (other for other in others if other is not person and not person.barred(other))
        first = next(fitting, None)
        if not first or first in undecided or needed(person, first):
            continue
        if all(first.fits(other) and not needed(first, other) for other in fitting):
            first.absorb(person)
        else:
            undecided.add(person)
