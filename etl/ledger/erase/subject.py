"""Find the person who is to be erased, and tell what is theirs from what is a namesake's."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from collegium.errors import InputError, NotFoundError
from collegium.etl.ledger.erase.marks import Erasure, contacts, ids_of, is_distinctive
from collegium.etl.ledger.erase.people_in_archives import in_archives, is_archived
from collegium.etl.ledger.erase.people_in_tables import Appearance, appearances, as_recorded, mentions_of
from collegium.etl.resolve.authors.mentions import Mention
from collegium.etl.resolve.authors.spellings import Spelling, likeness, spelling
from collegium.etl.resolve.lookup import find_nodes
from collegium.etl.write.archives import archived_id
from collegium.graph.client import Graph, GraphRow
from collegium.notices import Notice
from collegium.tables.cells import as_orcid
from collegium.tables.declarations import POOL, Holds
from collegium.tables.records import Reviewer


@dataclass
class Subject:
    authors: list[GraphRow]
    mentions: list[Mention]
    others: list[GraphRow]  # the authors with a like name
    spared: list[Appearance]  # the rows that have a like name, and speak against its being theirs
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
        """Every name and id by which a user can have called them."""
        return {
            *(key for author in self.authors for key in _ids(author)),
            *(name for mention in self.mentions for name in (mention.name, *mention.other_names)),
            *(key for mention in self.mentions for _, key in ids_of(mention)),
            *(listing.key for listing in self.listings if is_distinctive(listing.key)),
        }


def find_subject(graph: Graph, text: str, authors: Sequence[str]) -> Subject:
    """The `authors` are those known as `text`. Without any, the tables are searched for it."""
    people = appearances(graph)
    if authors:
        return subject_of(graph, authors, people)
    contact, name = as_orcid(text) or text.lower(), spelling(text)
    if found := [person for person in people if contact in contacts([person.mention])]:
        return subject_of(graph, [], people, found)
    if found := [person for person in people if is_archived(person) and text in person.mention.ids.values()]:
        return subject_of(graph, [], people, found)
    if not (found := [person for person in people if _same(person.mention.spelling, name)]):
        raise NotFoundError(Notice("erasure.nobody", text=text))
    # An archive's ids say who is who there, and its reviewers are linked to them.
    archived = {archived_id(person.mention): person for person in found if is_archived(person)}
    if not (found := [person for person in found if not is_archived(person)]):
        if len(archived) > 1:
            raise InputError(Notice("erasure.several", text=text))
        found = [*archived.values()]
    if any(_may_differ(one.mention, other.mention) for one, other in combinations(found, 2)):
        raise InputError(Notice("erasure.several", text=text))
    return subject_of(graph, [], people, found)


def subject_of(
    graph: Graph, ids: Sequence[str], people: list[Appearance], sure: Sequence[Appearance] = ()
) -> Subject:
    """Gather the person who is these authors, and who is certainly meant by the rows in `sure`."""
    authors = graph.read("resolve/authors/stored", ids=list(ids))
    mentions = mentions_of(graph, authors)
    known = contacts(mentions)
    contacted = (person for person in people if known & contacts([person.mention]))
    sure = [*sure, *(person for person in contacted if _alike(person.mention, mentions))]
    mentions += (person.own for person in sure)
    # A byline is joined to an author by little more than its name.
    joined = {key for person in sure for key in person.authors} - {*ids}
    for author in graph.read("resolve/authors/stored", ids=list(joined)):
        named = [person for person in sure if author["id"] in person.authors]
        told = any(person.settled or person.mention.given_id for person in named)
        if not _at_odds(theirs := mentions_of(graph, [author]), mentions, joined=True) or told:
            authors.append(author)
            mentions += theirs
    mentions += [*as_recorded(graph, mentions)]
    own, spared = _sort(people, {author["id"] for author in authors}, mentions, set(sure))
    mentions += (person.own for person in own)
    archived = in_archives(graph, people, mentions, [*sure, *own])
    mentions += (person.own for person in archived)
    spared = [person for person in spared if person not in archived]

    neighbours = _with_their_initial(graph, authors, mentions)
    others = _namesakes(neighbours, mentions)
    erasure = Erasure.of(mentions, namesakes=bool(others or spared))
    erasure = erasure.sharing(spelling(author["name"]) for author in neighbours)
    at_risk = [*filter(erasure.covers, mentions_of(graph, others))]
    erasure = erasure.sparing([*at_risk, *as_recorded(graph, at_risk), *(person.own for person in spared)])
    listed = _listings(people, erasure, mentions)
    listings = [(row.rows.conference, row.record) for row in listed if isinstance(row.record, Reviewer)]
    mentions += (person.own for person in listed)
    erasure = Erasure(erasure.marks | Erasure.of(mentions, namesakes=False).marks)
    erasure = erasure.with_listings(listings).with_authors(key for author in authors for key in _ids(author))
    return Subject(authors, mentions, others, spared, erasure, [reviewer for _, reviewer in listings])


def _sort(
    people: list[Appearance], authors: set[str], mentions: list[Mention], sure: set[Appearance]
) -> tuple[list[Appearance], list[Appearance]]:
    """Return the appearances that are theirs, and those of namesakes. The marks decide the rest."""
    own: list[Appearance] = []
    spared: list[Appearance] = []
    names = [*{mention.spelling: mention for mention in mentions}.values()]
    for person in (person for person in people if person not in sure):
        if person.authors & authors:
            told = person.settled or person.mention.given_id in authors
            (own if told or not _at_odds([person.mention], mentions, joined=True) else spared).append(person)
        elif person.rows.kind == POOL.name and _is_colleague(person.mention, mentions, names):
            own.append(person)
        elif _alike(person.mention, names) and contacts([person.mention]).isdisjoint(contacts(mentions)):
            listed_apart = person.holds is Holds.PERSON and _at_odds([person.mention], mentions, joined=False)
            if person.authors or listed_apart:
                spared.append(person)
    return own, spared


def _is_colleague(member: Mention, mentions: list[Mention], names: list[Mention]) -> bool:
    """A pool's rows have no tie to an author, so a name and an institution link them, as in a search."""
    if not _alike(member, names) or member.given_id or _at_odds([member], mentions, joined=False):
        return False
    return not {key for mention in mentions for key in mention.places}.isdisjoint(member.places)


def _listings(people: list[Appearance], erasure: Erasure, mentions: list[Mention]) -> list[Appearance]:
    """Find their rows as a reviewer. A later row with the same id may give little but the name."""
    reviewers = [person for person in people if person.holds is Holds.PERSON]
    covered = {person for person in reviewers if erasure.covers(person.mention)}
    ids = {person.listing for person in covered}
    same_id = [person for person in reviewers if person.listing in ids]
    return [person for person in same_id if person in covered or _alike(person.mention, mentions)]


def _with_their_initial(graph: Graph, authors: list[GraphRow], mentions: list[Mention]) -> list[GraphRow]:
    """The other authors who have their surname and first initial."""
    found = find_nodes(graph, "Author", {mention.spelling.block for mention in mentions})
    ids = {row["id"] for row in found} - {author["id"] for author in authors}
    return graph.read("resolve/authors/stored", ids=list(ids))


def _namesakes(others: list[GraphRow], mentions: list[Mention]) -> list[GraphRow]:
    names = {mention.spelling for mention in mentions if not mention.spelling.initials_only}
    names = names or {mention.spelling for mention in mentions}
    return [other for other in others if any(likeness(spelling(other["name"]), name) for name in names)]


def _alike(mention: Mention, mentions: Sequence[Mention]) -> bool:
    """Whether a name fits their full names. Initials prove little: "M. Oakes" fits Mark and Mira."""
    names = [other.spelling for other in mentions]
    full = [name for name in names if not name.initials_only]
    return any(likeness(mention.spelling, name) for name in full or names)


def _at_odds(one: Sequence[Mention], other: Sequence[Mention], *, joined: bool) -> bool:
    """Whether they seem to be two people, by their ORCIDs or their institutions.

    If the graph has `joined` them, two institutions count only together with two addresses.
    """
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


def _ids(author: GraphRow) -> list[str]:
    return [author["id"], *author["former_ids"], *(author["other_ids"] or ())]


def _same(one: Spelling, other: Spelling) -> bool:
    return one.in_full == other.in_full and bool(likeness(one, other))
