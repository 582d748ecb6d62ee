"""Who is to be erased: all that is theirs, and what is a namesake's."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from collegium.errors import InputError, NotFoundError
from collegium.etl.ledger.erase.erased_people import Erasure, ids_of, is_telling
from collegium.etl.ledger.erase.places import Place, as_recorded, contacts, mentions_of, places_in_tables
from collegium.etl.resolve.authors.mentions import Mention
from collegium.etl.resolve.authors.spellings import Spelling, likeness, spelling
from collegium.etl.resolve.known_keys import find_nodes
from collegium.graph.client import Graph, Row
from collegium.tables.cells import as_orcid
from collegium.tables.declarations import Holds
from collegium.tables.records import Reviewer


@dataclass
class Subject:
    authors: list[Row]
    mentions: list[Mention]
    others: list[Row]  # the authors with a like name
    spared: list[Place]  # the rows that have a like name, and speak against its being theirs
    erasure: Erasure
    listings: list[Reviewer]

    @property
    def author_ids(self) -> list[str]:
        return [author["id"] for author in self.authors]

    @property
    def papers(self) -> set[str]:
        return {paper for author in self.authors for paper, _ in author["bylines"]}

    @cached_property
    def spellings(self) -> set[str]:
        """All that a user can have called them."""
        return {
            *(key for author in self.authors for key in _ids(author)),
            *(mention.name for mention in self.mentions),
            *(key for mention in self.mentions for _, key in ids_of(mention)),
            *(listing.key for listing in self.listings if is_telling(listing.key)),
        }


def find_subject(graph: Graph, text: str, authors: Sequence[str]) -> Subject:
    """The `authors` are those known as `text`. Without any, the tables are searched for it."""
    places = places_in_tables(graph)
    if authors:
        return subject_of(graph, authors, places)
    contact, name = as_orcid(text) or text.lower(), spelling(text)
    if found := [place for place in places if contact in contacts([place.mention])]:
        return subject_of(graph, [], places, found)
    if not (found := [place for place in places if _same(place.mention.spelling, name)]):
        raise NotFoundError(f"Nobody is known as {text!r}.")
    if any(_may_differ(one.mention, other.mention) for one, other in combinations(found, 2)):
        raise InputError(f"{text!r} could be several people. Give the address or ORCID of one.")
    return subject_of(graph, [], places, found)


def subject_of(graph: Graph, ids: Sequence[str], places: list[Place], sure: Sequence[Place] = ()) -> Subject:
    """The person who is these authors, and stands in the `sure` places."""
    authors = graph.read("write/authors/stored", ids=list(ids))
    mentions = mentions_of(graph, authors)
    known = contacts(mentions)
    sure = [
        *sure,
        *(each for each in places if known & contacts([each.mention]) and _alike(each.mention, mentions)),
    ]
    mentions += (place.own for place in sure)
    # A byline is joined to an author by little more than its name.
    for author in graph.read(
        "write/authors/stored", ids=list({key for each in sure for key in each.authors} - {*ids})
    ):
        told = any(author["id"] in each.authors and (each.settled or each.mention.given_id) for each in sure)
        if not _at_odds(theirs := mentions_of(graph, [author]), mentions, joined=True) or told:
            authors.append(author)
            mentions += theirs
    mentions += [*as_recorded(graph, mentions)]
    own, spared = _sort(places, {author["id"] for author in authors}, mentions, set(sure))
    mentions += (place.own for place in own)

    others = _namesakes(graph, authors, mentions)
    erasure = Erasure.of(mentions, namesakes=bool(others or spared))
    at_risk = [*filter(erasure.covers, mentions_of(graph, others))]
    erasure = erasure.sparing([*at_risk, *as_recorded(graph, at_risk), *(place.own for place in spared)])
    listed = _listings(places, erasure, mentions)
    listings = [(each.rows.conference, each.record) for each in listed if isinstance(each.record, Reviewer)]
    mentions += (place.own for place in listed)
    erasure = Erasure(erasure.marks | Erasure.of(mentions, namesakes=False).marks)
    erasure = erasure.with_listings(listings).with_authors(key for each in authors for key in _ids(each))
    return Subject(authors, mentions, others, spared, erasure, [reviewer for _, reviewer in listings])


def _sort(
    places: list[Place], authors: set[str], mentions: list[Mention], sure: set[Place]
) -> tuple[list[Place], list[Place]]:
    """The places that are theirs, and those that are a namesake's. Of the rest, the evidence decides."""
    own: list[Place] = []
    spared: list[Place] = []
    names = [*{mention.spelling: mention for mention in mentions}.values()]
    for place in (place for place in places if place not in sure):
        if place.authors & authors:
            told = place.settled or place.mention.given_id in authors
            (own if told or not _at_odds([place.mention], mentions, joined=True) else spared).append(place)
        elif _alike(place.mention, names) and contacts([place.mention]).isdisjoint(contacts(mentions)):
            listed_apart = place.holds is Holds.PERSON and _at_odds([place.mention], mentions, joined=False)
            if place.authors or listed_apart:
                spared.append(place)
    return own, spared


def _listings(places: list[Place], erasure: Erasure, mentions: list[Mention]) -> list[Place]:
    """Their rows as a reviewer. Of several under one id, a later one may say little but the name."""
    reviewers = [place for place in places if place.holds is Holds.PERSON]
    covered = {place for place in reviewers if erasure.covers(place.mention)}
    ids = {(place.rows.conference, place.record.key) for place in covered}
    return [
        place
        for place in reviewers
        if place in covered
        or ((place.rows.conference, place.record.key) in ids and _alike(place.mention, mentions))
    ]


def _namesakes(graph: Graph, authors: list[Row], mentions: list[Mention]) -> list[Row]:
    found = find_nodes(graph, "Author", {mention.spelling.block for mention in mentions})
    names = {mention.spelling for mention in mentions if not mention.spelling.initials_only}
    names = names or {mention.spelling for mention in mentions}
    ids = {row["id"] for row in found} - {author["id"] for author in authors}
    others = graph.read("write/authors/stored", ids=list(ids))
    return [other for other in others if any(likeness(spelling(other["name"]), name) for name in names)]


def _alike(mention: Mention, mentions: Sequence[Mention]) -> bool:
    """By their fullest names, as "M. Oakes" fits Mark no less than Mira."""
    names = [each.spelling for each in mentions]
    full = [name for name in names if not name.initials_only]
    return any(likeness(mention.spelling, name) for name in full or names)


def _at_odds(one: Sequence[Mention], other: Sequence[Mention], *, joined: bool) -> bool:
    """Whether they work at different places. Those whom the graph has `joined` need two addresses as well."""
    here, there = contacts(one), contacts(other)
    if here & there:
        return False
    if all(any(mention.orcid for mention in side) for side in (one, other)):
        return True
    first, second = ({key for mention in side for key in mention.places} for side in (one, other))
    return bool(first and second and first.isdisjoint(second) and ((here and there) or not joined))


def _may_differ(one: Mention, other: Mention) -> bool:
    here, there = contacts([one]), contacts([other])
    return here.isdisjoint(there) if here and there else _at_odds([one], [other], joined=False)


def _ids(author: Row) -> list[str]:
    return [author["id"], *author["former_ids"], *(author["other_ids"] or ())]


def _same(one: Spelling, other: Spelling) -> bool:
    return one.in_full == other.in_full and bool(likeness(one, other))
