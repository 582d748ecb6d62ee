"""Write a conference's archive.

The papers that `harvest openalex --conference` fetches, and those in OpenReview's `archives/`, would tell who
is on the committee. So they are stored as `ArchivedPaper` and `ArchivedAuthor`, and make or change no public
node. They serve only that conference's links, profiles and conflicts, and no list, search or model. They are
undone, backed up and erased like any load, and exported as the conference's table `reviewer_archives`.
"""

from collections.abc import Sequence
from functools import partial

from more_itertools import chunked

from collegium.etl.resolve.authors.members import named_id
from collegium.etl.resolve.authors.mentions import ERASED, Mention
from collegium.etl.resolve.authors.spellings import spelling
from collegium.etl.resolve.institutions.matching import located
from collegium.etl.resolve.properties import properties
from collegium.graph.client import BATCH_ROWS, Graph, GraphRow
from collegium.tables.fields import Person
from collegium.tables.records import Paper
from collegium.tables.work_types import UNCOUNTED

_KEPT = ("title", "abstract", "keywords", "doi", "year", "type", "retracted", "other_ids", "source")


def write_archive(graph: Graph, conference: str, papers: Sequence[Paper]) -> None:
    """A database's later record replaces its earlier one. Others add, as each can credit one author."""

    def write(inside: Graph, batch: list[Paper]) -> None:
        inside.write("archives/remove", conference=conference, rows=[p.key for p in batch if p.source])
        inside.write("archives/write", conference=conference, rows=[*map(_row, batch)])

    for batch in chunked({paper.key: paper for paper in papers}.values(), BATCH_ROWS):
        graph.transaction(partial(write, batch=batch))


def archived_id(person: Person | Mention) -> str:
    """The archive's sources have told its people apart. Those without an id go by their name."""
    given = person.id if isinstance(person, Person) else person.given_id
    return (
        given
        or min(person.other_ids, default=person.orcid and f"orcid:{person.orcid}")
        or named_id(person.name)
    )


def _row(paper: Paper) -> GraphRow:
    kept = {name: value for name, value in properties(paper).items() if name in _KEPT}
    kept |= {"id": paper.key, "uncounted": paper.retracted or paper.type in UNCOUNTED or None}
    kept |= {"reference_keys": [reference.key for reference in paper.references]} if paper.references else {}
    people = enumerate(paper.authors, 1)
    return {"paper": kept, "authors": [_author(person, at) for at, person in people if person.name != ERASED]}


def _author(person: Person, position: int) -> GraphRow:
    key, email = archived_id(person), person.email and person.email.lower()
    # Not as `affiliations`, from which the institutions' nodes are derived.
    byline = {"places": located(person.affiliations, person.countries), "other_ids": person.other_ids}
    told = {"position": position, "name": person.name, "given_id": person.id, "orcid": person.orcid}
    return {
        "id": key,
        "keys": sorted({key, *spelling(person.name).keys, *filter(None, (person.orcid, email))}),
        "byline": {name: value for name, value in (byline | told | {"email": email}).items() if value},
    }
