"""The submissions to one conference that are nearly the same."""

from collegium.answers.reviewers.committee import NearDuplicate
from collegium.service.reviewers.committee.conferences import conference_name
from collegium.service.workspace import Workspace


def near_duplicates(workspace: Workspace, name: str) -> list[NearDuplicate]:
    """List the most alike first. Withdrawn submissions are left out."""
    from collegium.ml.reviewers import duplicates

    name, graph = conference_name(workspace, name), workspace.graph
    works = graph.read("reviewers/submissions", conference=name)
    works.sort(key=lambda work: (len(work["id"]), work["id"]))  # 9 before 10
    found = duplicates.near_duplicates(works)
    ids, titles = ([work[column] for work in works] for column in ("id", "title"))
    pairs = [[ids[one], ids[other]] for one, other, *_ in found]
    shared = graph.read("reviewers/shared_authors", conference=name, pairs=pairs)
    return [
        NearDuplicate(ids[one], ids[other], similarity, part, titles[one], titles[other], row["names"])
        for (one, other, similarity, part), row in zip(found, shared, strict=True)
    ]
