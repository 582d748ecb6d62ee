"""The `experts` step of a build: index every paper, for the search of a manuscript's reviewers."""

from collegium.ml.reviewers import experts
from collegium.notices import Notice
from collegium.service.freshness import Change, Result
from collegium.service.reviewers import read
from collegium.service.workspace import Workspace


def build(workspace: Workspace, _: Change) -> Result:
    parts = workspace.models.rebuild("experts", lambda: experts.train(read.papers(workspace.graph)))
    return Result(Notice("affinity.indexed", papers=len(parts["ids"])))
