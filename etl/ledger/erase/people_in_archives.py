"""Find a person in conferences' archives, whose authors have no `Author` node."""

from collections.abc import Sequence

from collegium.etl.ledger.erase.marks import ids_of
from collegium.etl.ledger.erase.people_in_tables import Appearance
from collegium.etl.resolve.authors.mentions import Mention
from collegium.etl.write.archives import archived_id
from collegium.graph.client import Graph
from collegium.tables.declarations import ARCHIVES, Holds


def is_archived(person: Appearance) -> bool:
    return person.rows.kind == ARCHIVES.name


def in_archives(
    graph: Graph, people: Sequence[Appearance], mentions: Sequence[Mention], own: Sequence[Appearance]
) -> list[Appearance]:
    """All bylines of the archived authors who are this person, and the reviewers who are those authors.

    An id shows it, or a paper that they are known to have written, or one of their `own` rows as a reviewer.
    """
    if not (bylines := [*filter(is_archived, people)]):
        return []
    ids = {key for mention in mentions for _, key in ids_of(mention)}
    blocks = {mention.spelling.block for mention in mentions}
    anchors = {anchor for mention in mentions for anchor in mention.anchors()}

    def is_theirs(mention: Mention) -> bool:
        on_their_paper = mention.spelling.block in blocks and not anchors.isdisjoint(mention.anchors())
        return on_their_paper or any(key in ids for _, key in ids_of(mention))

    links = [
        ((row["conference"], row["reviewer"]), row["author"]) for row in graph.read("archives/reviewers")
    ]
    listings = {person.listing for person in own if _is_listing(person)}
    authors = {archived_id(person.mention) for person in bylines if is_theirs(person.mention)}
    authors |= {author for listing, author in links if listing in listings}
    authors = {author for author in authors if not author.startswith("name:")}  # which namesakes share
    listings = {listing for listing, author in links if author in authors}
    reviewers = (person for person in people if _is_listing(person) and person.listing in listings)
    return [*reviewers, *(person for person in bylines if archived_id(person.mention) in authors)]


def _is_listing(person: Appearance) -> bool:
    return person.rows.kind == "reviewers" and person.holds is Holds.PERSON
