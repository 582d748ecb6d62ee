"""A conference's submissions and members, with those who have left, and its roles, tracks and labels."""

from collections import Counter

from more_itertools import flatten, map_reduce

from collegium.answers.reviewers.makeup import (
    Headcount,
    Makeup,
    Roster,
    RosterMember,
    RosterPaper,
    Track,
    serves,
)
from collegium.service.reviewers.committee.conferences import conference_name
from collegium.service.workspace import Workspace
from collegium.text import slug


def roster(workspace: Workspace, name: str) -> Roster:
    (row,) = workspace.graph.read("reviewers/roster", conference=conference_name(workspace, name))
    papers = [RosterPaper(**paper) for paper in row["papers"]]
    return Roster(papers, [RosterMember(**member) for member in row["members"]])


def withdrawn(workspace: Workspace, name: str) -> Roster:
    everyone = roster(workspace, name)
    papers = [paper for paper in everyone.papers if paper.withdrawn]
    return Roster(papers, [member for member in everyone.members if member.withdrawn])


def makeup(workspace: Workspace, name: str) -> Makeup:
    name = conference_name(workspace, name)
    everyone, graph = roster(workspace, name), workspace.graph
    roles = [Headcount(row["role"], row["members"]) for row in graph.read("reviewers/roles", conference=name)]
    members = [member for member in everyone.members if not member.withdrawn]
    stated = [paper.track for paper in everyone.papers if paper.track and not paper.withdrawn]
    sizes = Counter(map(slug, stated))
    names = {
        slug(track): track for track in [*(track for member in members for track in member.tracks), *stated]
    }

    def serving(track: str, role: str) -> Headcount:
        posts = (member for member in members if role in member.roles)
        people = map_reduce(posts, lambda post: post.same_as or post.id, lambda post: post.tracks)
        return Headcount(role, sum(serves([*flatten(tracks)], track) for tracks in people.values()))

    tracks = [
        Track(names[key], sizes[key], [serving(key, role.name) for role in roles]) for key in sorted(names)
    ]
    return Makeup(
        roles, tracks, [Headcount(**row) for row in graph.read("reviewers/labels", conference=name)]
    )
