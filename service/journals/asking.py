"""Turn manuscripts into questions. Nothing of them is stored, cached on disk or logged."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from collegium.errors import NotReadyError
from collegium.etl.resolve.authors.members import look_up
from collegium.graph.client import Row
from collegium.ml.encoding import FOREIGN_SHARE, NO_MODEL, Encoder, is_foreign
from collegium.ml.journals import bibliography
from collegium.ml.journals.bridge import ANCHORS, Bridge
from collegium.ml.journals.model import JournalModel
from collegium.ml.journals.questions import Question
from collegium.ml.journals.stock import plain_text
from collegium.notices import warn
from collegium.service.journals.ties import with_ties
from collegium.service.workspace import Workspace
from collegium.tables.records import Manuscript

T = TypeVar("T")


def as_works(workspace: Workspace, manuscripts: Sequence[Manuscript]) -> list[Row]:
    """With their authors as the graph knows them."""
    people = [person for manuscript in manuscripts for person in manuscript.authors]
    identities = look_up(workspace.graph, people)
    return [
        dict(manuscript)
        | {
            "authors": list(dict.fromkeys(identities[person].id for person in manuscript.authors)),
            "references": [reference.key for reference in manuscript.references],
        }
        for manuscript in manuscripts
    ]


def as_questions(workspace: Workspace, model: JournalModel, works: Sequence[Row]) -> list[Question]:
    prepared = [
        work | {"text": plain_text(work, model.stock), "references": _keys(model, work["references"])}
        for work in works
    ]
    questions = with_ties(workspace.graph, prepared, model.index.corpus.latest_year if model.index else 0)
    if NO_MODEL in (model.encoder, workspace.settings.encoder):
        return questions
    try:
        return _with_meaning(workspace, model, questions)
    except NotReadyError as error:
        warn(f"Venues are matched by words alone, since {error}")
        return questions


def _keys(model: JournalModel, references: list[str]) -> list[str]:
    """A reference that is written out counts by its DOI, or by the title of a paper in the graph."""
    keys = [each for each in references if " " not in each and each.isascii()]
    keys += bibliography.dois_in(" ".join(references))
    written = " ".join(each for each in references if " " in each or not each.isascii())
    if written and model.index:
        keys += [*filter(model.titles.ids.__contains__, references), *model.titles.named_in(written)]
    return list(dict.fromkeys(keys))


def _with_meaning(workspace: Workspace, model: JournalModel, questions: list[Question]) -> list[Question]:
    multilingual = workspace.settings.multilingual_encoder
    foreign = [is_foreign(question.text) for question in questions]
    bridged = [each and model.encoder != multilingual for each in foreign]
    vectors = {
        across: iter(Encoder(workspace.settings, name).encode_privately(texts))
        for across, name in ((False, model.encoder), (True, multilingual))
        if (texts := [each.text for each, same in zip(questions, bridged, strict=True) if same == across])
    }
    if any(bridged):
        model.bridges[multilingual] = model.bridges.get(multilingual) or _bridge(workspace, model)

    def completed(question: Question, is_foreign: bool, across: bool) -> Question:
        vector = next(vectors[across])
        if across:
            carried, familiarity = model.bridges[multilingual].carry(vector)
            return replace(question, vector=carried, familiarity=familiarity, by_words=False)
        alike = model.foreign_share if is_foreign else 1 - model.foreign_share
        return replace(question, vector=vector, by_words=alike > FOREIGN_SHARE)

    return list(map(completed, questions, foreign, bridged))


def _bridge(workspace: Workspace, model: JournalModel) -> Bridge:
    """From the graph's own texts, whose vectors are cached."""
    if model.index and model.index.meaning:
        ids = [model.index.corpus.works.ids[at] for at in _some(model.index.meaning.papers.tolist())]
        papers = workspace.graph.read("journals/texts", ids=ids)
    else:
        papers = []
    texts = [plain_text(paper, model.stock) for paper in papers]
    scopes = [venue.text for venue in _some(model.venues)]
    anchors = len(texts or scopes)
    texts += [*scopes, *(paper["title"] for paper in papers)]
    names = (workspace.settings.multilingual_encoder, model.encoder)
    multilingual, english = (Encoder(workspace.settings, name).encode(texts) for name in names)
    return Bridge.learn(multilingual, english, anchors)


def _some(items: Sequence[T]) -> list[T]:
    return [items[at] for at in np.random.default_rng(0).permutation(len(items))[:ANCHORS]]
