"""The `journals` step of a build: learn the model, and store the venues of every submission."""

from contextlib import suppress
from dataclasses import replace

from collegium.errors import NotReadyError
from collegium.ml.journals.model import JournalModel
from collegium.service.freshness import Change, Result
from collegium.service.journals.ask import advise_submissions
from collegium.service.journals.learning import Learner
from collegium.service.reviewers.committee.conferences import list_conferences
from collegium.service.workspace import Workspace


def build(workspace: Workspace, change: Change) -> Result:
    result = Result("the ranker is up to date") if change.within("submissions") else _learn(workspace, change)
    asked = sum(len(advise_submissions(workspace, each.name)) for each in list_conferences(workspace))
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
