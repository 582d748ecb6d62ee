"""Decide which mentions are one person: by ids, and then by the model among names that fit.

The result depends on the mentions alone, and never on the order of loading. Mentions that share
none of their `keys` cannot affect each other, so a load need only resolve those around its own.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from collegium.etl.resolve.authors.clustering import Clustering
from collegium.etl.resolve.authors.individuals import Individual, Joint, roots
from collegium.etl.resolve.authors.mentions import DECISION, OWN, Mention
from collegium.etl.resolve.authors.model.evidence import Model
from collegium.etl.resolve.doubts import Reason
from collegium.notices import Notice
from collegium.runtime.progress import track

DOUBTS_KEPT, WORTH_A_LOOK = 3, 10  # for each person the likeliest few, and all with this many percent
_shipped_model = cache(Model.shipped)


def resolve(mentions: Iterable[Mention], model: Model | None = None) -> list[Individual]:
    model = model or _shipped_model()
    people = _cluster(mentions, model)
    _recall_joints(people, model)
    return people


def resolve_among(mentions: Iterable[Mention], stored: Iterable[Sequence[Mention]]) -> list[Individual]:
    """Place mentions among stored authors, who stay whole. One whose paper is unread is not weighed."""
    known, unread = [], []
    for own in stored:
        first, *rest = individuals(mention for mention in own if mention.work.names)
        first.new, first.stored = False, True
        for other in rest:
            other.new = False
            first.absorb(other)
        first.works.update(mention.work.id for mention in own)
        known += [first, *rest]
        unread.append((first, [mention for mention in own if not mention.work.names]))
    people = _join([*known, *individuals(mentions)], _shipped_model())
    for person, rest_of_theirs in unread:
        person.root.mentions += rest_of_theirs
    return people


def doubts(people: list[Individual]) -> Iterator[tuple[Individual, Individual, Reason]]:
    """For each person, those with more papers who may be the same, and why they are apart."""
    found: dict[Individual, dict[Individual, Reason]] = defaultdict(dict)
    for person in people:
        # The same two can have met in several blocks, and the likeliest meeting counts.
        for other, reason in person.doubts:
            if other.root is not person and not person.surely_apart(other.root):
                greater, lesser = sorted((person, other.root), key=lambda individual: individual.rank)
                known = found[lesser].get(greater, reason)
                found[lesser][greater] = max(
                    known, reason, key=lambda why: (why.percent, why.clues, why.cause)
                )
    for lesser, reasons in found.items():
        ranked = sorted(reasons, key=lambda other: (-reasons[other].percent, other.rank))
        for place, other in enumerate(ranked):
            if place < DOUBTS_KEPT or reasons[other].percent >= WORTH_A_LOOK:
                yield lesser, other, reasons[other]


def individuals(mentions: Iterable[Mention]) -> list[Individual]:
    """One for each mention. The fullest names come first, so that initials meet everyone whom they fit."""

    def order(mention: Mention) -> tuple[object, ...]:
        return -mention.spelling.fullness, mention.work.year or 0, mention.paper_and_position

    return [*map(Individual, sorted(mentions, key=order))]


def _cluster(mentions: Iterable[Mention], model: Model) -> list[Individual]:
    return _join(individuals(mentions), model)


def _join(people: list[Individual], model: Model) -> list[Individual]:
    _join_by_ids(people)
    namesakes = _groups(people, lambda mention: {name.block for name in mention.spellings})
    for block in track(namesakes, Notice("loads.resolving_namesakes")):
        Clustering(block, model).run()
    for bag in _groups(people, _across_blocks):
        if len({person.mentions[0].spelling.block for person in bag}) > 1:
            Clustering(bag, model).run()
    return roots(people)


def _across_blocks(mention: Mention) -> set[str]:
    return {*mention.slips, *(bag for name in mention.spellings for bag in name.bags)}


def _groups(people: list[Individual], keys: Callable[[Mention], Iterable[str]]) -> list[list[Individual]]:
    """Group the people who share a key, but leave out a group in which no two can be one."""
    found = defaultdict(list)
    for person in people:
        for key in keys(person.mentions[0]):
            found[key].append(person)
    groups = (found[key] for key in sorted(found) if len(found[key]) > 1)
    return [group for group in groups if not _settled(roots(group))]


def _settled(people: list[Individual]) -> bool:
    if not any(person.new for person in people):
        return True
    on_one_byline = people[0].works.intersection(*(other.works for other in people[1:]))
    return bool(on_one_byline) or all(person.supplied for person in people)


def _recall_joints(people: list[Individual], model: Model) -> None:
    """A decision holds all of a person's papers together, but a doubt among them stays until settled."""
    decided = {mention: person for person in people for mention in person.mentions if mention.decisions}
    if not decided:
        return
    blocks = {mention.spelling.block for mention in decided}
    around = (mention for person in people for mention in person.mentions if mention.spelling.block in blocks)
    originals = {replace(mention, decisions=None): mention for mention in around}
    for joint in (joint for person in _cluster(originals, model) for joint in person.joints):
        mentions, other = tuple(map(originals.__getitem__, joint.mentions)), originals[joint.joined_to]
        held = tuple(mention for mention in mentions if mention in decided)
        person, settled = decided.get(other), all(mention.confirmed for mention in held)
        if person and not settled and all(decided[mention] is person for mention in held):
            person.joints += (Joint(held, other, joint.reason),)


def _join_by_ids(people: list[Individual]) -> None:
    people_with: dict[str, dict[str, list[Individual]]] = defaultdict(lambda: defaultdict(list))
    for person in people:
        mention = person.mentions[0]
        for source, key in (mention.ids | ({"email": mention.email} if mention.email else {})).items():
            people_with[source][key].append(person)
    # Each overrules those after it, and all overrule a database's ids. A later decision comes first.
    sure = [
        *sorted((source for source in people_with if source.startswith(DECISION)), reverse=True),
        OWN,
        "orcid",
    ]
    places = {source: place for place, source in enumerate(sure)}
    for source in [*sure, *sorted(people_with.keys() - places.keys())]:
        for sharing in people_with[source].values():
            kept: list[Individual] = []
            for person in roots(sharing):
                surer = [
                    own for own in person.ids if places.get(own, len(sure)) < places.get(source, len(sure))
                ]
                if same := next((other for other in kept if _agree(person, other, source, surer)), None):
                    same.absorb(person)
                else:
                    kept.append(person)


def _agree(one: Individual, other: Individual, source: str, surer: list[str]) -> bool:
    if source.startswith((DECISION, OWN)):
        return not one.differs(other, surer)
    # A group can share one address.
    return one.fits(other) if source == "email" else not one.barred(other, surer)
