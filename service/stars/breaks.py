"""Career breaks. Only the years are stored, and never a reason."""

from collections.abc import Collection

from collegium import limits
from collegium.answers.stars import CareerBreaks
from collegium.errors import InputError, NotFoundError
from collegium.etl.ledger.ties import CAREER_BREAKS, Statement
from collegium.etl.resolve.authors.spellings import Likeness, likeness, spelling
from collegium.etl.resolve.lookup import current_ids, find_nodes
from collegium.graph.client import GraphRow
from collegium.ml.stars.inputs import EARLY_YEARS, Career
from collegium.notices import Notice, some
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.workspace import Workspace
from collegium.tables.cells import as_orcid
from collegium.text import tidy

MOST_YEARS = 20


def find_author(workspace: Workspace, text: str) -> GraphRow:
    """The one author with dated papers who has this id, ORCID or name."""
    if not 0 < len(text := tidy(text)) <= limits.NAME_CHARACTERS:
        raise InputError(Notice("stars.name_an_author", longest=limits.NAME_CHARACTERS))
    name, orcid = spelling(text), as_orcid(text)
    text = current_ids(workspace.graph, "Author", [text]).get(text, text)
    ids = [text, *(row["id"] for row in find_nodes(workspace.graph, "Author", [name.block]))]
    alike = workspace.graph.read("stars/find_author", ids=ids, orcid=orcid)
    spelled = [(row, [*map(spelling, row.pop("names"))]) for row in alike]
    found = (
        [row for row in alike if row["id"] == text]
        or [row for row in alike if orcid and row["orcid"] == orcid]
        or [row for row, names in spelled if name in names]
        or [
            row for row, names in spelled if any(likeness(name, other) == Likeness.FITTING for other in names)
        ]
    )
    if not found:
        raise NotFoundError(Notice("stars.no_author", text=text))
    if len(found) > 1:
        choices = [Notice("stars.namesake", id=row["id"], year=row["first_year"]) for row in found]
        raise InputError(Notice("stars.namesakes", count=len(found), text=text, choices=some(choices)))
    return found[0]


def career_breaks(workspace: Workspace) -> list[CareerBreaks]:
    """List all the career breaks that have been entered."""
    workspace.caller.require()
    return [_entry(row, row["years"]) for row in workspace.graph.read("stars/breaks")]


@recorded("set career breaks", "{author}")
def set_career_breaks(workspace: Workspace, author: str, years: Collection[int]) -> CareerBreaks:
    """Replace the years that someone was away. The forecasts follow at the next build."""
    if len(years) > MOST_YEARS:
        raise InputError(Notice("stars.many_breaks", most=MOST_YEARS, given=len(years)))
    person, away = find_author(workspace, author), sorted(set(years))
    career = Career(person["first_year"], away)
    if idle := sorted(set(away) - set(career.away(career.first_year + MOST_YEARS + EARLY_YEARS))):
        name, year = person["name"], career.first_year
        raise InputError(Notice("stars.idle_break", years=some(idle), name=name, first_year=year))
    with changing(workspace) as door:
        door.state("set career breaks", {CAREER_BREAKS: [Statement((person["id"],), away or None)]})
    return _entry(person, away)


def _entry(person: GraphRow, years: list[int]) -> CareerBreaks:
    career = Career(person["first_year"], years)
    cohort = career.cohort(max(years, default=0))
    return CareerBreaks(person["id"], person["name"], career.first_year, years, cohort)
