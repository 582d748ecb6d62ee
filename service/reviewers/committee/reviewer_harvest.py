"""Find a conference's reviewers in OpenAlex, and load their papers into its archive."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from more_itertools import map_reduce

from collegium import limits
from collegium.answers.reviewers.committee import ReviewerHarvest
from collegium.errors import NotReadyError, require_range
from collegium.etl.harvest.client import OpenAlex
from collegium.etl.harvest.profile_search import ProfileFinder
from collegium.etl.harvest.selection import of_authors, year_conditions
from collegium.etl.ledger.erase.from_tables import scrub_search
from collegium.etl.ledger.erase.scrubbing import Erasures
from collegium.etl.ledger.ties import PROFILE_SEARCHES, Statement
from collegium.etl.resolve.committees.profiles import STANDINGS, ProfileSearch, digest, profile_id
from collegium.graph.client import GraphRow
from collegium.notices import Notice, some, warn
from collegium.reports.loads import HarvestReport
from collegium.runtime.progress import track
from collegium.service.data import harvesting
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.reviewers.committee.conferences import find_conference
from collegium.service.reviewers.committee.links import links
from collegium.service.workspace import Workspace
from collegium.tables.declarations import ARCHIVES


@dataclass
class _Sought:
    row: GraphRow
    search: ProfileSearch

    @property
    def given(self) -> list[str]:
        """The profiles that the chair has named, by their own ids or by those authors' in the graph."""
        return [key for key in self.row["given"] + self.row["other_ids"] if key == profile_id(key)]

    @property
    def is_open(self) -> bool:
        """Whether it is for a search to say who they are."""
        return not self.given and self.row["settled"] != []

    @property
    def own(self) -> list[str]:
        return self.search.ids("theirs", "stray") if self.is_open else self.given

    @property
    def wanted(self) -> list[str]:
        """Whoever is in doubt gets the conflicts of all their candidates."""
        return self.search.ids(*STANDINGS) if self.is_open else self.given


@recorded("harvest reviewers", "{name}")
def harvest_reviewers(
    workspace: Workspace,
    name: str,
    *,
    first_year: int | None = None,
    last_year: int | None = None,
    limit: int | None = None,
    full: bool = False,
    api_key: str | None = None,
) -> ReviewerHarvest:
    """A later call seeks only new or corrected reviewers, and fetches what is new. `full` does all again."""
    conference, years = find_conference(workspace, name), year_conditions(first_year, last_year)
    if not conference.reviewers:
        raise NotReadyError(Notice("runs.lacks_members", conference=conference.name, what="reviewers"))
    require_range("The number of reviewers", conference.reviewers, 1, limits.HARVESTED_REVIEWERS)
    if limit is not None:
        require_range("limit", limit, 1, limits.SAMPLE_PAPERS)
    name, api = conference.name, harvesting.connect(workspace, api_key)
    links(workspace, name, quiet=True)
    rows = workspace.graph.read("reviewers/profiles/sought", conference=name)
    people = [_Sought(row, ProfileSearch.of(row)) for row in rows]
    with _keeping(workspace, name, people):
        _search(
            api,
            conference.year,
            [person for person in people if person.is_open and (full or not person.search.asked)],
        )
    with _keeping(workspace, name, people):
        reports = _fetch(workspace, name, api, people, years, limit, full)
    if nobodies := [person.row["name"] for person in people if person.row["settled"] == []]:
        warn(Notice("harvest.nobodies", reviewers=some(nobodies)))
    loads = [report.load for report in reports if report.load]
    for load in loads:
        for problem in load.unreadable:
            warn(Notice("harvest.unreadable", cause=str(problem)))
    serving = {person.row["id"] for person in people}
    return ReviewerHarvest(
        conference=name,
        reviewers=len(people),
        found=sum(bool(person.own) for person in people),
        fetched=sum(report.fetched for report in reports),
        loaded=sum(load.loaded.get(ARCHIVES.name, 0) for load in loads),
        rejected=sum(len(load.rejected) for load in loads),
        finished=all(map(_is_whole, reports))
        and all(set(person.wanted) <= set(person.search.fetched) for person in people),
        doubtful=[
            link
            for link in links(workspace, name, quiet=True)
            if link.reviewer in serving and not link.is_settled
        ],
    )


def _search(api: OpenAlex, year: int, people: list[_Sought]) -> None:
    finder = ProfileFinder(api, year, filter(None, (person.row["orcid"] for person in people)))
    for person in track(people, Notice("harvest.seeking")):
        (person.search.profiles, person.search.is_cut), person.search.asked = (
            finder.find(person.row),
            digest(person.row),
        )


def _fetch(
    workspace: Workspace,
    conference: str,
    api: OpenAlex,
    people: list[_Sought],
    years: list[str],
    limit: int | None,
    full: bool,
) -> list[HarvestReport]:
    """Profiles stay in the batch that first fetched them, so that one more or less does not fetch all again.

    The reviewers' own come before mere candidates, as the day's allowance can run out.
    """
    batch_of = {key: batch for person in people for key, batch in person.search.fetched.items()}
    last, own = max(batch_of.values(), default=0), {key for person in people for key in person.own}
    wanted = {key for person in people for key in person.wanted}
    batch_of |= {key: last + 1 + (key in own) for key in wanted - batch_of.keys()}
    batches = map_reduce(batch_of, batch_of.__getitem__)
    reports: list[HarvestReport] = []
    for batch in sorted({batch_of[key] for key in wanted}, reverse=True):
        left = limit and limit - sum(report.fetched for report in reports)
        if left is not None and left <= 0:
            break
        works = of_authors(batches[batch], years)
        reports.append(
            harvesting.fetch_and_load(workspace, api, works, limit=left, full=full, conference=conference)
        )
        for person in people if _is_whole(reports[-1]) else ():
            person.search.fetched |= {key: batch for key in person.wanted if batch_of[key] == batch}
    return reports


def _is_whole(report: HarvestReport) -> bool:
    return report.finished and not (report.load and report.load.unreadable)


@contextmanager
def _keeping(workspace: Workspace, conference: str, people: list[_Sought]) -> Iterator[None]:
    """Store what the block learns, also if it fails: searches count against the day's allowance."""
    before = [person.search.model_copy(deep=True) for person in people]
    try:
        yield
    finally:
        if changed := [one for one, old in zip(people, before, strict=True) if one.search != old]:
            with changing(workspace, conference) as door:
                erasures = Erasures.stored(door.graph)
                serving = set(door.graph.ids("named/reviewer_names", conference=conference))
                for person in changed:
                    person.search = scrub_search(person.search, erasures)
                said = [Statement((person.row["id"],), person.search.model_dump_json()) for person in changed]
                door.state(
                    "find reviewers", {PROFILE_SEARCHES: [row for row in said if row.key[0] in serving]}
                )
