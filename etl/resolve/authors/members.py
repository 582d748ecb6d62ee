"""Decide which author a lab's member or a name on a submission is: by id, else by ORCID, else by name.

A name joins a known author only when no other author fits it as well. Where several do, it becomes an
author of its own.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from collegium.etl.resolve.authors.names import parse_name
from collegium.etl.resolve.authors.spellings import Likeness, Spelling, likeness, spelling
from collegium.etl.resolve.known_keys import find_nodes
from collegium.graph.client import Graph
from collegium.graph.header import read_header
from collegium.tables.records import Person
from collegium.text import fingerprint

Mention = tuple[str | None, str, str | None, str | None]


@dataclass
class Author:
    id: str
    name: str
    orcid: str | None = None
    email: str | None = None
    other_ids: list[str] = field(default_factory=list)

    @property
    def row(self) -> dict[str, Any]:
        keys = {*spelling(self.name).keys, self.id, *filter(None, (self.orcid, self.email))}
        told = {"id": self.id, "name": self.name, "orcid": self.orcid, "email": self.email}
        return told | {"name_key": parse_name(self.name).key, "keys": sorted(keys)}


def named_id(name: str) -> str:
    return f"name:{parse_name(name).key.rstrip(',')}"


class Identities:
    def __init__(self, people: Iterable[Person], known: Iterable[Author] = ()) -> None:
        self._by_id: dict[str, Author] = {}
        self._by_orcid: dict[str, Author] = {}
        self._by_block: dict[str, dict[str, Spelling]] = defaultdict(dict)
        self._by_other_id: dict[str, Author] = {}
        for author in known:
            self._remember(author, spelling(author.name))
            self._by_other_id |= dict.fromkeys(author.other_ids, author)
        mentions = sorted(set(map(_mention, people)), key=_surest_first)
        self._identified = {mention: self._identify(*mention) for mention in mentions}

    def __getitem__(self, person: Person) -> Author:
        return self._identified[_mention(person)]

    @property
    def authors(self) -> list[Author]:
        return list({author.id: author for author in self._identified.values()}.values())

    def _identify(self, given_id: str | None, spelled: str, orcid: str | None, email: str | None) -> Author:
        name = spelling(spelled)
        if given_id:
            author = self._by_id.get(given_id) or self._by_other_id.get(given_id)
        else:
            author = self._by_orcid.get(orcid or "") or self._by_name(name, orcid, email)
        if not author:
            new_id = given_id or (f"orcid:{orcid}" if orcid else named_id(spelled))
            new_id += "~0" * (new_id in self._by_other_id)
            author = self._by_id.get(new_id) or Author(new_id, spelled)
        if name.fullness > spelling(author.name).fullness:
            author.name = spelled
        author.orcid, author.email = author.orcid or orcid, author.email or email
        self._remember(author, name)
        return author

    def _by_name(self, name: Spelling, orcid: str | None, email: str | None) -> Author | None:
        block = self._by_block[name.block]
        # This mention's ORCID is new, so whoever has one is someone else.
        alike = [author for key in block if not ((author := self._by_id[key]).orcid and orcid)]
        fitting = [author for author in alike if likeness(block[author.id], name) == Likeness.FITTING]
        same_email = [author for author in alike if email and author.email == email]
        same_name = [author for author in fitting if block[author.id] == name]
        for candidates in (same_email, same_name, fitting):
            if len(candidates) == 1:
                return candidates[0]
        return None

    def _remember(self, author: Author, name: Spelling) -> None:
        self._by_id[author.id] = author
        if author.orcid:
            self._by_orcid.setdefault(author.orcid, author)
        block = self._by_block[name.block]
        block[author.id] = max(block.get(author.id, name), name, key=lambda each: each.fullness)


def identify(graph: Graph, people: list[Person]) -> Identities:
    """Resolve people against the graph's authors. Store the new, and those who are better known now."""
    identities = Identities(people, _candidates(graph, people))
    graph.write_batches(
        "write/authors/members", [author.row for author in identities.authors], doing="Authors"
    )
    return identities


def identify_submitters(graph: Graph, people: list[Person], conference: str) -> Identities:
    """As `identify`, but what a submission says of someone is its conference's alone.

    So no known author learns from it, and a new one is stored without address and ORCID. One who is known
    by an ORCID has an id of that conference's, which no other table can find or guess.
    """
    known, secret = _candidates(graph, people), read_header(graph).id
    identities, stored, rows = Identities(people, known), {author.id for author in known}, []
    for author in (author for author in identities.authors if author.id not in stored):
        if secluded := author.id == f"orcid:{author.orcid}":
            author.id = f"submitter:{fingerprint(secret, conference, author.orcid)}"
        rows.append(Author(author.id, author.name).row | ({"keys": None} if secluded else {}))
    graph.write_batches("write/authors/members", rows, doing="Authors")
    return identities


def look_up(graph: Graph, people: list[Person]) -> Identities:
    """Resolve people against the graph's authors, and store nothing."""
    return Identities(people, _candidates(graph, people) if people else ())


def _candidates(graph: Graph, people: list[Person]) -> list[Author]:
    keys = {key for each in people for key in (each.id or spelling(each.name).block, each.orcid) if key}
    return known_authors(graph, keys)


def known_authors(graph: Graph, keys: Collection[str]) -> list[Author]:
    """Those who have one of these ids, ORCIDs or blocks of names."""
    ids = {*keys, *(row["id"] for row in find_nodes(graph, "Author", keys))}
    return [Author(**row) for row in graph.read("resolve/known_authors", ids=list(ids))]


def _mention(person: Person) -> Mention:
    return person.id, person.name, person.orcid, person.email and person.email.lower()


def _surest_first(mention: Mention) -> tuple[object, ...]:
    given_id, name, orcid, _ = mention
    return not given_id, not orcid, -parse_name(name).fullness, name.isupper(), str(mention)
