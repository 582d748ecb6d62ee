"""A mention is one name on one paper's byline. The paper gives clues to who that is."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from sys import intern

from collegium.etl.resolve.authors.spellings import Spelling, spelling
from collegium.etl.resolve.institutions.addresses import places
from collegium.graph.client import GraphRow
from collegium.tables.fields import Person
from collegium.text import fingerprint, fold, interned

ERASED = "[erased]"  # holds an erased person's place, so that the others keep their positions
NEIGHBOURS = 15  # on either side, as a consortium's other members say little
OWN = "your table"  # the source of an id that the user supplied
DECISION = "your decision"  # the source of the label that a merge or a split gives
Clue = tuple[str, str]


@dataclass(eq=False, slots=True)
class Work:
    id: str
    keys: Sequence[str]  # all that a reference or a decision can call it
    year: int | None
    venue: str | None
    keywords: Sequence[str]
    references: Sequence[str]
    names: Sequence[str]  # its byline, in order

    @classmethod
    def of(cls, paper: GraphRow, venue: str | None, names: Sequence[str]) -> "Work":
        """Make it from a paper's properties in the graph. Texts that recur are held once, to spare memory."""
        key, others = intern(paper["id"]), paper["other_ids"] or ()
        keys = interned([key, *others, *filter(None, (paper["doi"], paper["citation_key"]))])
        keywords, references = interned(paper["keywords"]), interned(paper["reference_keys"])
        return cls(key, keys, paper["year"], venue, keywords, references, interned(names))


@dataclass(eq=False, slots=True)
class Mention:
    work: Work
    position: int
    name: str
    given_id: str | None = None
    orcid: str | None = None
    email: str | None = None
    other_ids: Sequence[str] = ()
    affiliations: Sequence[str] = ()
    countries: Sequence[str] = ()
    current_ids: tuple[str, ...] = ()  # the authors whom the graph has there now
    decision_label: str | None = None  # the user's word on who this is
    spelling: Spelling = field(init=False)

    def __post_init__(self) -> None:
        self.spelling = spelling(self.name)

    @classmethod
    def all_of(cls, work: Work, people: Sequence[Person]) -> list["Mention"]:
        orcids = Counter(person.orcid for person in people)
        return [
            cls(
                work,
                position,
                intern(person.name),
                given_id=person.id,
                orcid=person.orcid if orcids[person.orcid] == 1 else None,  # two places are two people
                email=person.email and person.email.lower(),
                other_ids=interned(person.other_ids),
                affiliations=interned(person.affiliations),
                countries=interned(person.countries),
            )
            for position, person in enumerate(people, 1)
            if person.name != ERASED
        ]

    @property
    def places(self) -> list[str]:
        return [key for affiliation in self.affiliations for key in places(affiliation)]

    @property
    def paper_and_position(self) -> tuple[str, int]:
        return self.work.id, self.position

    @property
    def ids(self) -> dict[str, str]:
        """Its ids, by the source that gave each."""
        if not (self.decision_label or self.given_id or self.orcid or self.other_ids):
            return {}
        ids = {DECISION: self.decision_label, OWN: self.given_id, "orcid": self.orcid}
        return {source_of(key): key for key in self.other_ids} | {k: v for k, v in ids.items() if v}

    @property
    def keys(self) -> set[str]:
        return {*self.spelling.keys, *self.ids.values(), *filter(None, [self.email])}

    def anchors(self) -> list[str]:
        """Keys for this mention that outlast a change of the paper's id, or of the rest of the byline."""
        before = Counter(spelling(name).block for name in self.work.names[: self.position - 1])
        return [fingerprint(key, self.spelling.block, before[self.spelling.block]) for key in self.work.keys]

    def coauthors(self) -> Iterator[Spelling]:
        start = max(0, self.position - 1 - NEIGHBOURS)
        for name in self.work.names[start : self.position + NEIGHBOURS]:
            if name != ERASED and (other := spelling(name)).block != self.spelling.block:
                yield other

    def clues(self) -> Iterator[Clue]:
        for other in self.coauthors():
            if other.chinese or other.commonness > 1:
                yield "initials", other.block
                if not other.initials_only:
                    yield "common co-author" if other.commonness > 1 else "co-author", other.in_full
            else:
                yield "co-author", other.block
        yield from (("institution", key) for key in self.places)
        yield from (("keyword", fold(keyword)) for keyword in self.work.keywords)
        yield from (("reference", key) for key in self.work.references)
        yield from (("paper", key) for key in self.work.keys)
        if self.work.venue:
            yield "venue", self.work.venue


def source_of(key: str) -> str:
    return key.partition(":")[0].lower()
