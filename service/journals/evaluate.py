"""Measure every method on the graph's own latest papers."""

from collegium import limits
from collegium.answers.journals.advice import JournalEvaluation
from collegium.errors import require_range
from collegium.ml.journals.evaluate import LEAST_ASKED, measure_methods
from collegium.service.journals import read
from collegium.service.workspace import Workspace

MOST_ASKED = 2_000


def evaluate(
    workspace: Workspace, *, from_year: int | None = None, most: int = MOST_ASKED
) -> JournalEvaluation:
    """Learn from the papers before `from_year`, and ask where the others appeared. Nothing is stored."""
    require_range("The number of papers to ask about", most, LEAST_ASKED, limits.TOP)
    return measure_methods(read.learner(workspace), from_year, most)
