"""The papers from which a reviewer's expertise is judged. One that is left out still gives conflicts."""

from collections.abc import Sequence

from collegium.answers.reviewers.committee import ProfilePaper
from collegium.errors import NotFoundError
from collegium.etl.ledger.ties import LEFT_OUT, Statement
from collegium.graph.client import GraphRow
from collegium.notices import Notice
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.reviewers.committee.conferences import Members, conference_name
from collegium.service.reviewers.committee.conflicts import bring_up_to_date
from collegium.service.reviewers.committee.links import relinking
from collegium.service.workspace import Workspace
from collegium.tables.cells import as_doi


def profile(workspace: Workspace, name: str, reviewer: str) -> list[ProfilePaper]:
    """List the reviewer's papers, the latest first."""
    name = conference_name(workspace, name)
    rows = _papers(workspace, name, Members(workspace.graph, name).reviewer(reviewer))
    return [ProfilePaper(row["id"], row["title"], row["year"], row["doi"], row["left_out"]) for row in rows]


@recorded("leave out papers", "{name}, undo {undo}, {reviewer}")
def leave_out(
    workspace: Workspace, name: str, reviewer: str, papers: Sequence[str], *, undo: bool = False
) -> None:
    """Leave papers out of a profile, by id or DOI, or with `undo` count them again."""
    name = conference_name(workspace, name)
    with changing(workspace, name) as door:
        key = Members(door.graph, name).reviewer(reviewer)
        theirs = _papers(workspace, name, key)
        chosen = [paper for text in papers for paper in _named(theirs, text.strip(), reviewer)]
        if undo:
            listings = door.graph.ids("reviewers/listings", conference=name, reviewers=[key])
            ids = {known for paper in chosen for known in paper["ids"]}
            said = [
                pair for pair in LEFT_OUT.stored(door.graph, name) if pair[0] in listings and pair[1] in ids
            ]
        else:
            said = [*dict.fromkeys((key, paper["id"]) for paper in chosen)]
        action = "count papers again" if undo else "leave out papers"
        door.state(action, {LEFT_OUT: [Statement(pair, None if undo else True) for pair in said]})


def _papers(workspace: Workspace, conference: str, reviewer: str) -> list[GraphRow]:
    bring_up_to_date(workspace, conference)  # and so the links
    with relinking(workspace):
        return workspace.graph.read("reviewers/profiles/papers", conference=conference, reviewer=reviewer)


def _named(papers: list[GraphRow], text: str, reviewer: str) -> list[GraphRow]:
    doi = as_doi(text)
    if found := [paper for paper in papers if text in paper["ids"] or (doi and doi == paper["doi"])]:
        return found
    raise NotFoundError(Notice("chairing.not_their_paper", reviewer=reviewer, paper=text))
