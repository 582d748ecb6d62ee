"""Affinity on its own, for those who bring their texts and need no graph."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.answers.reviewers.scores import ScoreMatrix, require_size
from collegium.errors import InputError
from collegium.etl.readers.solver_inputs import expertise
from collegium.ml.reviewers.inputs import Texts
from collegium.ml.reviewers.methods import Affinity
from collegium.notices import Notice, some, warn
from collegium.service.workspace import Workspace
from collegium.tables.records import Manuscript


def affinity(
    workspace: Workspace,
    submissions: Sequence[Manuscript],
    archives: Mapping[str, Sequence[Manuscript]],
    settings: AffinitySettings | None = None,
) -> ScoreMatrix:
    """Score every submission against every reviewer, given each reviewer's papers."""
    require_size(len(submissions), len(archives))
    if not submissions or not archives:
        raise InputError(Notice("affinity.empty"))
    if empty := [reviewer for reviewer, papers in archives.items() if not papers]:
        warn(Notice("affinity.no_papers", reviewers=some(empty)))
    works = [[{"year": None, **dict(paper)} for paper in papers] for papers in archives.values()]
    texts = Texts([dict(submission) for submission in submissions], works)
    scores = Affinity(texts, settings or AffinitySettings(), workspace.settings, private=True).scores
    return ScoreMatrix([submission.key for submission in submissions], list(archives), scores)


def affinity_of_files(
    workspace: Workspace, submissions: Path, archives: Path, settings: AffinitySettings | None = None
) -> ScoreMatrix:
    """Score the submissions and archives of OpenReview's expertise layout."""
    asked, papers = expertise.read_submissions(submissions), expertise.read_archives(archives)
    return affinity(workspace, asked, papers, settings)
