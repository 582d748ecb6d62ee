"""The `experts` step of a build: index every paper, for the search of a manuscript's reviewers."""

from typing import Any

from collegium.errors import NotReadyError
from collegium.ml.encoding import NO_MODEL, Encoder
from collegium.ml.encoding.backlog import PendingTexts, postponed
from collegium.ml.reviewers import experts, meaning
from collegium.ml.terms import text_of
from collegium.notices import Notice, warn
from collegium.service.freshness import Change, Result
from collegium.service.reviewers import read
from collegium.service.workspace import Workspace


def build(workspace: Workspace, _: Change) -> Result:
    results: list[Result] = []

    def train() -> dict[str, Any]:
        parts = experts.train(read.papers(workspace.graph))
        results.append(add_meaning(workspace, parts, at_once=False))
        return parts

    workspace.models.rebuild("experts", train)
    return results[0]


def add_meaning(workspace: Workspace, parts: dict[str, Any], *, at_once: bool) -> Result:
    """Add the latest papers' vectors to an index. Unless `at_once`, very many are left for later."""
    settings, built = workspace.settings, Notice("affinity.indexed", papers=len(parts["ids"]))
    if settings.encoder == NO_MODEL:
        return Result(built)
    places = meaning.places_to_encode(parts["years"], parts["latest_year"])
    ids = [parts["ids"][place] for place in places]
    papers = read.texts(workspace.graph, ids)
    texts = [text_of(papers.get(key, {})) for key in ids]
    model = meaning.model_for(settings, texts)
    try:
        encoder = Encoder(settings, model)
        if not at_once and (backlog := postponed(settings, {"latest": PendingTexts(model, texts)})):
            return Result(built, backlog=tuple(backlog.values()))
        encoded = meaning.PaperMeanings.parts(encoder, places, texts)
    except NotReadyError as error:
        warn(Notice("affinity.words_alone", cause=error))
        return Result(built, lacks_encoder=model != NO_MODEL)
    parts |= {experts.MEANING + name: part for name, part in encoded.items()}
    return Result(Notice("affinity.encoded", built=built, papers=len(ids)))
