"""Read rows of paper, reviewer and score."""

from collections import Counter

from collegium.answers.reviewers.scores import ScoreMatrix
from collegium.etl.readers.solver_inputs.id_rows import id_rows
from collegium.etl.readers.source import Source, naming
from collegium.notices import Notice, some, warn


def read_scores(source: Source) -> ScoreMatrix:
    with naming(source.path):
        rows = id_rows(source, ("paper", "reviewer", "score"))
        scores = ScoreMatrix.from_pairs((paper, reviewer, score) for _, (paper, reviewer), score in rows)
    spellings = Counter(map(str.casefold, scores.reviewers))
    if twins := [reviewer for reviewer in scores.reviewers if spellings[reviewer.casefold()] > 1]:
        warn(Notice("solver_files.case_only", file=source.path, reviewers=some(twins)))
    return scores
