"""A mention is one name on one paper's byline. The paper gives clues to who that is."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from sys import intern

from collegium.etl.resolve.authors.spellings import Spelling, spelling
from collegium.etl.resolve.institutions.addresses import places
from collegium.graph.client import GraphRow
from collegium.tables.fields import Person
from collegium.text import fingerprint, interned

ERASED = "[erased]"  # holds an erased person's place, so that the others keep their positions
NEIGHBOURS = 15  # on either side, as a consortium's other members say little
OWN = "your table"  # the source of an id that the user supplied
DECISION = "your decision"  # with its number, the source of the labels that a merge or a split gives
CONFIRMED = "confirmed"  # the start of the label that settles a doubtful merge
Labels = dict[str, str]  # by the decision that gave each


@dataclass(eq=False, slots=True)
class Work:
    id: str
    keys: Sequence[str]  # all that a reference or a decision can call it
    year: int | None
    venue: str | None
    keywords: Sequence[str]
    references: Sequence[str]
    names: Sequence[str]  # its byline, in order
    title: str = ""

    @classmethod
    def of(cls, paper: GraphRow, venue: str | None, names: Sequence[str]) -> "Work":
        """Make it from a paper's properties in the graph. Texts that recur are held once, to spare memory."""
        key, others = intern(paper["id"]), paper["other_ids"] or ()
        keys = interned([key, *others, *filter(None, (paper["doi"], paper["citation_key"]))])
        keywords, references = interned(paper["keywords"]), interned(paper["reference_keys"])
        return cls(
            key, keys, paper["year"], venue, keywords, references, interned(names), paper["title"] or ""
        )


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
    other_names: Sequence[str] = ()  # that the record itself gives them, such as a later surname
    current_ids: tuple[str, ...] = ()  # the authors whom the graph has there now
    decisions: Labels | None = None  # the user's word on who this is
    slips: Sequence[str] = ()  # the keys that it shares with names that are a letter apart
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
                other_names=interned(person.other_names),
            )
            for position, person in enumerate(people, 1)
            if person.name != ERASED
        ]

    @property
    def spellings(self) -> tuple[Spelling, ...]:
        return self.spelling, *map(spelling, self.other_names)

    @property
    def confirmed(self) -> bool:
        return any(label.startswith(CONFIRMED) for label in (self.decisions or {}).values())

    @property
    def places(self) -> list[str]:
        return [key for affiliation in self.affiliations for key in places(affiliation)]

    @property
    def paper_and_position(self) -> tuple[str, int]:
        return self.work.id, self.position

    @property
    def ids(self) -> dict[str, str]:
        """Its ids, by the source that gave each."""
        if not (self.decisions or self.given_id or self.orcid or self.other_ids):
            return {}
        ids = {source: key for source, key in ((OWN, self.given_id), ("orcid", self.orcid)) if key}
        return {source_of(key): key for key in self.other_ids} | ids | (self.decisions or {})

    @property
    def keys(self) -> set[str]:
        names = (key for name in self.spellings for key in name.keys)
        return {*names, *self.slips, *self.ids.values(), *filter(None, [self.email])}

    def anchors(self) -> list[str]:
        """Keys for this mention that outlast a change of the paper's id, or of the rest of the byline."""
        before = Counter(spelling(name).block for name in self.work.names[: self.position - 1])
        return [fingerprint(key, self.spelling.block, before[self.spelling.block]) for key in self.work.keys]

    def coauthors(self) -> Iterator[Spelling]:
        start = max(0, self.position - 1 - NEIGHBOURS)
        for name in self.work.names[start : self.position + NEIGHBOURS]:
            if name != ERASED and (other := spelling(name)).block != self.spelling.block:
                yield other


def source_of(key: str) -> str:
    return key.partition(":")[0].lower()
