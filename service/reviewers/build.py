"""The `experts` step of a build: index every paper, for the search of a manuscript's reviewers."""

from collegium.ml.reviewers import experts
from collegium.service.freshness import Change, Result
from collegium.service.workspace import Workspace


def build(workspace: Workspace, _: Change) -> Result:
    parts = workspace.models.rebuild(
        "experts", lambda: experts.train(workspace.graph.stream("reviewers/experts/papers"))
    )
    return Result(f"an index of {len(parts['ids']):,} papers")
