"""A conference's submissions and members, with those who have left."""

from collegium.answers.reviewers.makeup import Roster, RosterMember, RosterPaper
from collegium.service.reviewers.committee.conferences import conference_name
from collegium.service.workspace import Workspace


def roster(workspace: Workspace, name: str) -> Roster:
    (row,) = workspace.graph.read("reviewers/runs/roster", conference=conference_name(workspace, name))
    papers = [RosterPaper(**paper) for paper in row["papers"]]
    return Roster(papers, [RosterMember(**member) for member in row["members"]])


def withdrawn(workspace: Workspace, name: str) -> Roster:
    everyone = roster(workspace, name)
    papers = [paper for paper in everyone.papers if paper.withdrawn]
    return Roster(papers, [member for member in everyone.members if member.withdrawn])
