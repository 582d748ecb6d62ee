"""Rank the venues for manuscripts, or for a conference's submissions."""

from collections.abc import Sequence

from collegium import limits
from collegium.answers.journals.advice import Advice, JournalMatch
from collegium.answers.journals.filters import VenueFilters
from collegium.errors import NotFoundError, require_choice, require_range
from collegium.ml.journals import methods
from collegium.ml.journals.advice import Adviser
from collegium.ml.journals.model import JournalModel
from collegium.ml.journals.questions import Question
from collegium.runtime.progress import track
from collegium.service.build.matches import STORED, store_matches
from collegium.service.journals.asking import as_questions, as_works
from collegium.service.reviewers.committee.conferences import conference_name
from collegium.service.workspace import Workspace
from collegium.tables.records import Manuscript

METHODS = methods.METHODS
NO_FILTERS = VenueFilters.parse({})


def ask(
    workspace: Workspace,
    manuscript: Manuscript,
    *,
    top: int = 10,
    method: str = METHODS[0],
    filters: VenueFilters = NO_FILTERS,
) -> list[JournalMatch]:
    """The venues that suit a manuscript, best first."""
    return advise(workspace, [manuscript], top=top, method=method, filters=filters)[0].matches


def advise(
    workspace: Workspace,
    manuscripts: Sequence[Manuscript],
    *,
    top: int = 10,
    method: str = METHODS[0],
    filters: VenueFilters = NO_FILTERS,
) -> list[Advice]:
    """The best venues for each manuscript, with a ladder. Nothing of the manuscripts is stored."""
    model = _open(workspace, top, method)
    works, adviser = as_works(workspace, manuscripts), Adviser(model, method, filters)
    return _rank(adviser, as_questions(workspace, model, works), top)


def advise_submissions(
    workspace: Workspace,
    conference: str,
    submission: str | None = None,
    *,
    top: int = 10,
    method: str = METHODS[0],
    filters: VenueFilters = NO_FILTERS,
) -> dict[str, Advice]:
    """The same for one or all of a conference's submissions.

    The best ten by the default method and without filters are stored as SUITS, whatever was asked.
    """
    name = conference_name(workspace, conference)
    rows = workspace.graph.read("journals/submissions", conference=name, id=submission)
    if submission is not None and not rows:
        raise NotFoundError(f"{name} has no submission {submission!r}.")
    model = _open(workspace, top, method)
    asked, usual = Adviser(model, method, filters), Adviser(model, METHODS[0], NO_FILTERS)
    questions = as_questions(workspace, model, rows)
    advice = _rank(usual, questions, STORED)
    store_matches(workspace, "journals/write", rows, [each.matches for each in advice], conference=name)
    if (top, method, filters) != (STORED, METHODS[0], NO_FILTERS):
        advice = _rank(asked, questions, top)
    return {row["id"]: each for row, each in zip(rows, advice, strict=True)}


def recommend(
    workspace: Workspace, manuscripts: Sequence[Manuscript], *, top: int = 10
) -> list[list[JournalMatch]]:
    """Only the matches of `advise`."""
    return [each.matches for each in advise(workspace, manuscripts, top=top)]


def _open(workspace: Workspace, top: int, method: str) -> JournalModel:
    require_choice("method", method, METHODS)
    require_range("top", top, 1, limits.TOP)
    return workspace.models.open("journals", JournalModel.from_parts, "papers from at least two venues")


def _rank(adviser: Adviser, questions: Sequence[Question], top: int) -> list[Advice]:
    return [adviser.advise(each, top) for each in track(questions, "Ranking venues")]
