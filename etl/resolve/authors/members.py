"""Decide which author a lab's member or a name on a submission is: by id, else by ORCID, else by name.

A name joins a known author only when no other author fits it as well, under any spelling that they have had.
Where several do, it becomes an author of its own. `etl/link/listed_names.py` then weighs the evidence.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from collegium.etl.resolve.authors.names import parse_name
from collegium.etl.resolve.authors.spellings import Likeness, Spelling, likeness, spelling
from collegium.etl.resolve.lookup import find_nodes
from collegium.graph.client import Graph
from collegium.tables.fields import Person

_Details = tuple[str | None, str, str | None, str | None]  # id, name, ORCID and e-mail address


@dataclass
class KnownAuthor:
    id: str
    name: str
    orcid: str | None = None
    email: str | None = None
    other_ids: list[str] = field(default_factory=list)
    other_names: list[str] = field(default_factory=list)
    published: bool = False  # then their bylines decide the name that is shown

    @property
    def row(self) -> dict[str, Any]:
        keys = {*spelling(self.name).keys, self.id, *filter(None, (self.orcid, self.email))}
        told = {"id": self.id, "name": self.name, "orcid": self.orcid, "email": self.email}
        return told | {"name_key": parse_name(self.name).key, "keys": sorted(keys)}


def named_id(name: str) -> str:
    return f"name:{parse_name(name).key.rstrip(',')}"


def best_likeness(name: Spelling, spellings: Collection[Spelling]) -> Likeness:
    """How like a name is to a person's spellings. Adam Lee is not Ann Lee, though she also signs "A. Lee"."""
    if name in spellings:
        return Likeness.FITTING
    fullest = (known for known in spellings if known.block != name.block or not _is_short(known, spellings))
    return max((likeness(name, known) for known in fullest), default=Likeness.DIFFERENT)


def begins_with_initial(name: Spelling) -> bool:
    return name.initials_only if name.chinese else len("".join(name.given[:1])) < 2


def _is_short(name: Spelling, spellings: Collection[Spelling]) -> bool:
    """Whether another of the spellings writes out its first initial, or gives its pinyin in characters."""
    return any(
        likeness(name, full) == Likeness.FITTING
        for full in spellings
        if (begins_with_initial(name) > begins_with_initial(full))
        or (full.characters and not name.characters)
    )


class Identities:
    def __init__(self, people: Iterable[Person], known: Iterable[KnownAuthor] = ()) -> None:
        self._by_id: dict[str, KnownAuthor] = {}
        self._by_orcid: dict[str, KnownAuthor] = {}
        self._by_block: dict[str, dict[str, set[Spelling]]] = defaultdict(dict)
        self._by_other_id: dict[str, KnownAuthor] = {}
        for author in known:
            for name in (author.name, *author.other_names):
                self._remember(author, spelling(name))
            self._by_other_id |= dict.fromkeys(author.other_ids, author)
        described = sorted(set(map(_details, people)), key=_surest_first)
        self._identified = {details: self._identify(*details) for details in described}

    def __getitem__(self, person: Person) -> KnownAuthor:
        return self._identified[_details(person)]

    @property
    def authors(self) -> list[KnownAuthor]:
        return list({author.id: author for author in self._identified.values()}.values())

    def _identify(
        self, given_id: str | None, spelled: str, orcid: str | None, email: str | None
    ) -> KnownAuthor:
        name = spelling(spelled)
        if given_id:
            author = self._by_id.get(given_id) or self._by_other_id.get(given_id)
        else:
            author = self._by_orcid.get(orcid or "") or self._by_name(name, orcid, email)
        if not author:
            new_id = given_id or (f"orcid:{orcid}" if orcid else named_id(spelled))
            new_id += "~0" * (new_id in self._by_other_id)
            author = self._by_id.get(new_id) or KnownAuthor(new_id, spelled)
        if not author.published and name.fullness > spelling(author.name).fullness:
            author.name = spelled
        author.orcid, author.email = author.orcid or orcid, author.email or email
        self._remember(author, name)
        return author

    def _by_name(self, name: Spelling, orcid: str | None, email: str | None) -> KnownAuthor | None:
        block = self._by_block[name.block]
        # This person's ORCID is new, so whoever has one is someone else.
        alike = [author for key in block if not ((author := self._by_id[key]).orcid and orcid)]
        fitting = [author for author in alike if best_likeness(name, block[author.id]) == Likeness.FITTING]
        same_email = [author for author in alike if email and author.email == email]
        signing = [author for author in fitting if name in block[author.id]]
        same_name = [author for author in signing if not _is_short(name, block[author.id])]
        for candidates in (same_email, same_name, fitting):
            if len(candidates) == 1:
                return candidates[0]
        return None

    def _remember(self, author: KnownAuthor, name: Spelling) -> None:
        self._by_id[author.id] = author
        if author.orcid:
            self._by_orcid.setdefault(author.orcid, author)
        self._by_block[name.block].setdefault(author.id, set()).add(name)


def look_up(graph: Graph, people: list[Person]) -> Identities:
    """Resolve people against the graph's authors, and store nothing."""
    return Identities(people, possible_authors(graph, people) if people else ())


def possible_authors(graph: Graph, people: list[Person]) -> list[KnownAuthor]:
    keys = [key for person in people for key in (person.id or spelling(person.name).block, person.orcid)]
    return known_authors(graph, set(filter(None, keys)))


def known_authors(graph: Graph, keys: Collection[str]) -> list[KnownAuthor]:
    """Read the authors who have one of these ids, ORCIDs or blocks of names."""
    ids = {*keys, *(row["id"] for row in find_nodes(graph, "Author", keys))}
    return [KnownAuthor(**row) for row in graph.read("resolve/known_authors", ids=list(ids))]


def _details(person: Person) -> _Details:
    return person.id, person.name, person.orcid, person.email and person.email.lower()


def _surest_first(details: _Details) -> tuple[object, ...]:
    given_id, name, orcid, _ = details
    return not given_id, not orcid, -parse_name(name).fullness, name.isupper(), str(details)
