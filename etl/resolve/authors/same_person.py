"""Which places on bylines are one person: by ids, then by names that fit, with as much evidence as they need.

The result depends on the mentions alone, and never on the order of loading. Mentions that share
none of their `keys` cannot affect each other, so a load need only resolve those around its own.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, combinations, filterfalse, groupby, islice, pairwise

from more_itertools import batched

from collegium.etl.resolve.authors.evidence import NEEDED, SILENT_YEARS, SOME, STRONG, needed, shared, weight
from collegium.etl.resolve.authors.individuals import (
    SURE_SOURCES,
    Individual,
    all_apart,
    blocks,
    likeness_to,
    roots,
)
from collegium.etl.resolve.authors.mentions import OWN, PIN, Mention
from collegium.etl.resolve.authors.spellings import Likeness
from collegium.runtime.progress import track

CROWD = 200  # a clue that more namesakes share picks out none of them
WEIGHED = 20  # namesakes for one person in a round; weighing all would take the square of their number
DOUBTS_WEIGHED, DOUBTS_KEPT = 20, 3
PEOPLE_AT_ONCE = 2_000  # whose clues are held while doubts are weighed


def resolve(mentions: Iterable[Mention]) -> list[Individual]:
    ordered = sorted(mentions, key=lambda each: (-each.spelling.fullness, each.work.year or 0, each.seat))
    people = [Individual(mention) for mention in ordered]
    _join_by_ids(people)
    for block in track(blocks(people, lambda person: [person.mentions[0].spelling.block]), "Namesakes"):
        _join_same_rare_names(roots(block))
        _join_by_evidence(block, STRONG)
        _join_by_name(block)
        _join_by_evidence(block, SOME)
        _forget_clues(block)
    for bag in blocks(people, lambda person: person.mentions[0].spelling.bags):
        if len({each.mentions[0].spelling.block for each in bag}) > 1:
            _join_by_evidence(bag, STRONG)
            _forget_clues(bag)
    return roots(people)


def doubts(people: list[Individual]) -> Iterator[tuple[Individual, Individual, str]]:
    """For each person, the likeliest few of those with more papers who may be the same, and why."""
    ranked = sorted(people, key=lambda each: (-len(each.mentions), each.mentions[0].seat))
    ahead: dict[Individual, list[list[Individual]]] = defaultdict(list)
    for block in blocks(ranked, lambda each: {key for name in each.spellings for key in name.keys}):
        for place, lesser in enumerate(block[1:], 1):
            ahead[lesser].append(block[: min(place, DOUBTS_WEIGHED)])
    for lessers in batched(ahead, PEOPLE_AT_ONCE):
        alike = {lesser: _may_be(lesser, chain.from_iterable(ahead[lesser])) for lesser in lessers}
        for lesser, others in alike.items():
            yield from _likeliest(lesser, others)
        _forget_clues(chain(alike, *alike.values()))


def _may_be(lesser: Individual, others: Iterable[Individual]) -> list[Individual]:
    def barred(other: Individual) -> bool:
        return lesser.barred(other, SURE_SOURCES if lesser.supplied and other.supplied else (PIN, "orcid"))

    alike = likeness_to(lesser.spellings)
    return [each for each in dict.fromkeys(others) if alike(each.spellings) and not barred(each)]


def _likeliest(lesser: Individual, others: list[Individual]) -> Iterator[tuple[Individual, Individual, str]]:
    clues = {other: shared(lesser, other) for other in others}
    likely = [each for each in others if clues[each] or lesser.likeness(each) == Likeness.FITTING]
    for other in sorted(likely, key=lambda each: -weight(clues[each]))[:DOUBTS_KEPT]:
        listed = ", ".join(f"{kind} {count}" for kind, count in sorted(clues[other].items()))
        two_ids = [source for source in lesser.ids.keys() - {OWN} if lesser.differs(other, [source])]
        cause = f"two ids at {min(two_ids)}" if two_ids else "too little evidence, or a rival namesake"
        yield lesser, other, f"{cause}; shared: {listed or 'the name alone'}"


def _forget_clues(people: Iterable[Individual]) -> None:
    for person in people:
        person.forget_clues()
        person.root.forget_clues()


def _join_by_ids(people: list[Individual]) -> None:
    bearers: dict[str, dict[str, list[Individual]]] = defaultdict(lambda: defaultdict(list))
    for person in people:
        mention = person.mentions[0]
        for source, key in (mention.ids | ({"email": mention.email} if mention.email else {})).items():
            bearers[source][key].append(person)
    for place, source in enumerate([*SURE_SOURCES, *sorted(bearers.keys() - {*SURE_SOURCES})]):
        for sharing in bearers[source].values():
            kept: list[Individual] = []
            for person in roots(sharing):
                agreeing = (each for each in kept if _agree(person, each, source, SURE_SOURCES[:place]))
                if same := next(agreeing, None):
                    same.absorb(person)
                else:
                    kept.append(person)


def _agree(one: Individual, other: Individual, source: str, surer: tuple[str, ...]) -> bool:
    if source in (PIN, OWN):
        return not one.differs(other, surer)
    # A group can share one address.
    return one.fits(other) if source == "email" else not one.barred(other, surer)


def _join_same_rare_names(block: list[Individual]) -> None:
    """Most names are settled here, without a look at the evidence."""
    bearers = defaultdict(list)
    for person in block:
        name = person.mentions[0].spelling
        if not (name.initials_only or name.commonness):
            bearers[name].append(person)
    for first, *others in bearers.values():
        if _all_one([first, *others]):
            for other in others:
                first.absorb(other)


def _all_one(people: list[Individual]) -> bool:
    if len(set().union(*(each.works for each in people))) < sum(len(each.works) for each in people):
        return False
    known = [each for each in people if each.ids or len(each.spellings) > 1]
    years = sorted({year for each in people for year in each.years})
    unbroken = all(later - year <= SILENT_YEARS for year, later in pairwise(years))
    return unbroken and all(one.fits(other) for one, other in combinations(known, 2))


def _join_by_evidence(block: list[Individual], least: float) -> None:
    """Each joins the one that fits best, until a round changes nothing."""
    before = 0
    while not all_apart(people := roots(block)) and len(people) != before:
        before = len(people)
        having: dict[str, list[Individual]] = defaultdict(list)
        for person in people:
            for _, key in person.clues:
                having[key].append(person)
        telling = {key: sharers for key, sharers in having.items() if 1 < len(sharers) <= CROWD}
        place = {person: at for at, person in enumerate(people)}
        for person in people:
            if not person.into and (best := _best(person, _nearest(person, telling, place), least)):
                first, second = sorted((person, best), key=place.__getitem__)
                first.absorb(second)


def _nearest(
    person: Individual, telling: Mapping[str, list[Individual]], place: Mapping[Individual, int]
) -> list[Individual]:
    """Of those who could be the same person, the ones who share the most telling clues, in their order."""
    alike = likeness_to(person.spellings)
    sharers = Counter(chain.from_iterable(telling[key] for _, key in person.clues if key in telling))
    counts: dict[Individual, int] = {}
    for each, count in sharers.items():
        if (root := each.root if each.into else each) is not person and alike(root.spellings):
            counts[root] = counts.get(root, 0) + count
    ranked = sorted(sorted(counts, key=place.__getitem__), key=counts.__getitem__, reverse=True)
    return sorted(islice(filterfalse(person.barred, ranked), WEIGHED), key=place.__getitem__)


def _best(person: Individual, near: list[Individual], least: float) -> Individual | None:
    """Nobody, where as much speaks for two rivals."""
    weights = {each: weight(shared(person, each)) for each in near}
    # From the heaviest down, as what is needed takes longer to work out than the weight.
    ranked = sorted(
        (each for each in weights if weights[each] >= least), key=weights.__getitem__, reverse=True
    )
    for most, equals in groupby(ranked, weights.__getitem__):
        if tied := [each for each in equals if most >= needed(person, each)]:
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
        others = (each for each in people if not each.into and alike(each.spellings) is Likeness.FITTING)
        fitting = (each for each in others if each is not person and not person.barred(each))
        first = next(fitting, None)
        if not first or first in undecided or needed(person, first):
            continue
        if all(first.fits(each) and not needed(first, each) for each in fitting):
            first.absorb(person)
        else:
            undecided.add(person)
