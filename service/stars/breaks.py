"""Career breaks. Only the years are stored, and never a reason."""

from collections.abc import Collection

from collegium import limits
from collegium.answers.stars import CareerBreaks
from collegium.errors import InputError, NotFoundError
from collegium.etl.ledger.ties import CAREER_BREAKS, Statement
from collegium.etl.resolve.authors.names import parse_name
from collegium.etl.resolve.known_keys import current_ids
from collegium.graph.client import Row
from collegium.ml.stars.careers import EARLY_YEARS, Career
from collegium.notices import some
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.workspace import Workspace
from collegium.tables.cells import as_orcid
from collegium.text import tidy

MOST_YEARS = 20


def find_author(workspace: Workspace, text: str) -> Row:
    """The one author with dated papers who has this id, ORCID or name."""
    if not 0 < len(text := tidy(text)) <= limits.NAME_CHARACTERS:
        raise InputError(
            f"Name an author by id, ORCID or name, in at most {limits.NAME_CHARACTERS:,} characters."
        )
    name, orcid = parse_name(text), as_orcid(text)
    text = current_ids(workspace.graph, "Author", [text]).get(text, text)
    alike = workspace.graph.read("stars/find_author", text=text, orcid=orcid, block=name.block)
    found = (
        [each for each in alike if each["id"] == text]
        or [each for each in alike if orcid and each["orcid"] == orcid]
        or [each for each in alike if parse_name(each["name"]) == name]
        or [each for each in alike if parse_name(each["name"]).fits(name)]
    )
    if not found:
        raise NotFoundError(f"No author of a dated paper has the id, ORCID or name {text!r}.")
    if len(found) > 1:
        choices = [f"{each['id']} (first paper {each['first_year']})" for each in found]
        raise InputError(f"{len(found)} authors are called {text!r}. Give the id of one: {some(choices)}.")
    return found[0]


def career_breaks(workspace: Workspace) -> list[CareerBreaks]:
    """All that have been entered."""
    workspace.caller.require()
    return [_entry(row, row["years"]) for row in workspace.graph.read("stars/breaks")]


@recorded("set career breaks", "{author}")
def set_career_breaks(workspace: Workspace, author: str, years: Collection[int]) -> CareerBreaks:
    """Replace the years that someone was away. The forecasts follow at the next build."""
    if len(years) > MOST_YEARS:
        raise InputError(f"A career can have at most {MOST_YEARS} years of breaks, not {len(years):,}.")
    person, away = find_author(workspace, author), sorted(set(years))
    career = Career(person["first_year"], away)
    if idle := sorted(set(away) - set(career.away(career.first_year + MOST_YEARS + EARLY_YEARS))):
        raise InputError(
            f"A break in {some(idle)} would shift nothing. It must come after the year of {person['name']}'s "
            f"first paper, {career.first_year}, and before their fifth career year has ended."
        )
    with changing(workspace) as door:
        door.state("set career breaks", {CAREER_BREAKS: [Statement((person["id"],), away or None)]})
    return _entry(person, away)


def _entry(person: Row, years: list[int]) -> CareerBreaks:
    career = Career(person["first_year"], years)
    return CareerBreaks(
        person["id"], person["name"], career.first_year, years, career.cohort(max(years, default=0))
    )
