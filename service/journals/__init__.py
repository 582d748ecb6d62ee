"""Which journal suits this manuscript?"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from collegium import limits
from collegium.answers.journals import Advice, JournalMatch
from collegium.errors import NotFoundError, NotReadyError, require_choice, require_range
from collegium.graph.connection import Row
from collegium.ml.journals.advice import Adviser
from collegium.ml.journals.methods import METHODS
from collegium.ml.journals.model import JournalModel
from collegium.progress import track
from collegium.records import Manuscript
from collegium.service.conferences import find_conference, list_conferences
from collegium.service.freshness import Change, Result
from collegium.service.journals.asking import as_questions, as_works
from collegium.service.journals.training import Learner
from collegium.service.matches import STORED, store_matches
from collegium.service.workspace import Workspace
from collegium.venue_filters import VenueFilters

NO_FILTERS = VenueFilters.parse({})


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
    return _advise(workspace, model, as_works(workspace, manuscripts), top, Adviser(model, method, filters))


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
    name = find_conference(workspace, conference).name
    rows = workspace.graph.read("journals/submissions", conference=name, id=submission)
    if submission is not None and not rows:
        raise NotFoundError(f"{name} has no submission {submission!r}.")
    model = _open(workspace, top, method)
    asked, usual = Adviser(model, method, filters), Adviser(model, METHODS[0], NO_FILTERS)
    questions = as_questions(workspace, model, rows)
    stored = [usual.advise(question, STORED).matches for question in track(questions, "Ranking venues")]
    store_matches(workspace.graph, "journals/write", rows, stored, STORED, conference=name)
    return {row["id"]: asked.advise(question, top) for row, question in zip(rows, questions, strict=True)}


def recommend(
    workspace: Workspace,
    manuscripts: Sequence[Manuscript],
    *,
    top: int = 10,
    method: str = METHODS[0],
    filters: VenueFilters = NO_FILTERS,
) -> list[list[JournalMatch]]:
    """Only the matches of `advise`."""
    return [each.matches for each in advise(workspace, manuscripts, top=top, method=method, filters=filters)]


def recommend_for_submissions(
    workspace: Workspace,
    conference: str,
    submission: str | None = None,
    *,
    top: int = 10,
    method: str = METHODS[0],
) -> dict[str, list[JournalMatch]]:
    """Only the matches of `advise_submissions`."""
    found = advise_submissions(workspace, conference, submission, top=top, method=method)
    return {key: advice.matches for key, advice in found.items()}


def train(workspace: Workspace, change: Change) -> Result:
    result = Result("the ranker is up to date") if change.within("submissions") else _learn(workspace, change)
    asked = sum(len(advise_submissions(workspace, each.name, top=1)) for each in list_conferences(workspace))
    return replace(result, detail=result.detail + f"; venues for {asked:,} submissions" * bool(asked))


def _learn(workspace: Workspace, change: Change) -> Result:
    learner, earlier = Learner(workspace), None
    backlog = learner.postpone()
    if not change.afresh and not backlog:
        with suppress(NotReadyError):
            earlier = workspace.models.open("journals", JournalModel.from_parts, "")
    parts = workspace.models.rebuild("journals", lambda: learner.learn(learner.papers, (), earlier).parts())
    model = JournalModel.from_parts(**parts)
    listed = len(model.venues) - model.with_papers
    ceased = len({paper["venue"] for paper in learner.papers}) - model.with_papers
    kept = earlier is not None and model.learned_from is earlier.learned_from
    return Result(
        f"{'a calibrated' if model.ranker else 'an uncalibrated'} ranker of {model.with_papers:,} venues "
        f"from {len(model.index.corpus.ages) if model.index else 0:,} papers"
        + f", and {listed:,} known only by their scope" * bool(listed)
        + f"; {ceased:,} that have ceased or fallen silent are left out" * bool(ceased)
        + f"; the index is new, and the weights learned from {len(model.learned_from):,} papers are kept"
        * kept,
        learner.lacks_encoder,
        backlog,
    )


def _open(workspace: Workspace, top: int, method: str) -> JournalModel:
    require_choice("method", method, METHODS)
    require_range("top", top, 1, limits.TOP)
    return workspace.models.open("journals", JournalModel.from_parts, "papers from at least two venues")


def _advise(
    workspace: Workspace, model: JournalModel, works: list[Row], top: int, adviser: Adviser
) -> list[Advice]:
    return [
        adviser.advise(each, top) for each in track(as_questions(workspace, model, works), "Ranking venues")
    ]
