"""Decide which author each mention of a person is: by supplied id, else by ORCID, else by name.

A name joins a known author only when no other author fits it as well. Where several do, it becomes an
author of its own.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from collegium.etl.names import Name, parse_name
from collegium.graph.connection import Graph
from collegium.records import Person

Mention = tuple[str | None, str, str | None, str | None]


@dataclass
class Author:
    id: str
    name: str
    orcid: str | None = None
    email: str | None = None

    @property
    def row(self) -> dict[str, Any]:
        return {**vars(self), "name_key": parse_name(self.name).key}


class Identities:
    def __init__(self, people: Iterable[Person], known: Iterable[Author] = ()) -> None:
        self._by_id: dict[str, Author] = {}
        self._by_orcid: dict[str, Author] = {}
        self._by_block: dict[str, dict[str, Name]] = defaultdict(dict)
        for author in known:
            self._remember(author, parse_name(author.name))
        mentions = sorted(set(map(_mention, people)), key=_surest_first)
        self._identified = {mention: self._identify(*mention) for mention in mentions}

    def __getitem__(self, person: Person) -> Author:
        return self._identified[_mention(person)]

    @property
    def authors(self) -> list[Author]:
        return list({author.id: author for author in self._identified.values()}.values())

    def _identify(self, given_id: str | None, spelled: str, orcid: str | None, email: str | None) -> Author:
        name = parse_name(spelled)
        author = None if given_id else self._by_orcid.get(orcid or "") or self._by_name(name, orcid, email)
        if not author:
            new_id = given_id or (f"orcid:{orcid}" if orcid else f"name:{name.key.rstrip(',')}")
            author = self._by_id.get(new_id) or Author(new_id, spelled)
        if name.fullness > parse_name(author.name).fullness:
            author.name = spelled
        author.orcid, author.email = author.orcid or orcid, author.email or email
        self._remember(author, name)
        return author

    def _by_name(self, name: Name, orcid: str | None, email: str | None) -> Author | None:
        block = self._by_block[name.block]
        # This mention's ORCID is new, so whoever has one is someone else.
        alike = [author for key in block if not ((author := self._by_id[key]).orcid and orcid)]
        fitting = [author for author in alike if block[author.id].fits(name)]
        same_email = [author for author in alike if email and author.email == email]
        same_name = [author for author in fitting if block[author.id] == name]
        for candidates in (same_email, same_name, fitting):
            if len(candidates) == 1:
                return candidates[0]
        return None

    def _remember(self, author: Author, name: Name) -> None:
        self._by_id[author.id] = author
        if author.orcid:
            self._by_orcid.setdefault(author.orcid, author)
        block = self._by_block[name.block]
        block[author.id] = max(block.get(author.id, name), name, key=lambda each: each.fullness)


def identify(graph: Graph, people: list[Person], *, learning: bool = True) -> Identities:
    """Resolve people against the graph's authors. Store the new, and if `learning` those better known now."""
    known = _candidates(graph, people)
    identities = Identities(people, known)
    kept = set() if learning else {author.id for author in known}
    rows = [author.row for author in identities.authors if author.id not in kept]
    graph.write_batches("load/authors", rows, doing="Authors")
    return identities


def look_up(graph: Graph, people: list[Person]) -> Identities:
    """Resolve people against the graph's authors, and store nothing."""
    return Identities(people, _candidates(graph, people) if people else ())


def _candidates(graph: Graph, people: list[Person]) -> list[Author]:
    rows = graph.read(
        "load/known_authors",
        ids=list({person.id for person in people if person.id}),
        orcids=list({person.orcid for person in people if person.orcid}),
        blocks=list({parse_name(person.name).block for person in people if not person.id}),
    )
    return [Author(**row) for row in rows]


def _mention(person: Person) -> Mention:
    return person.id, person.name, person.orcid, person.email and person.email.lower()


def _surest_first(mention: Mention) -> tuple[object, ...]:
    given_id, name, orcid, _ = mention
    return not given_id, not orcid, -parse_name(name).fullness, name.isupper(), str(mention)
