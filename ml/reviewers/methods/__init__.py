"""How well each reviewer's papers fit each submission, by any method."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

import numpy as np

from collegium.answers.evidence import Evidence
from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.errors import NotReadyError
from collegium.ml.arrays import Floats, Mask
from collegium.ml.encoding import Encoder, choose_models
from collegium.ml.encoding.cosines import CosineSpread, probes_for
from collegium.ml.reviewers.inputs import Texts
from collegium.ml.reviewers.methods import tpms
from collegium.ml.reviewers.methods.closeness import Closeness
from collegium.ml.reviewers.methods.lda import Topics
from collegium.notices import Notice, warn
from collegium.settings import Settings

METHODS: dict[str, Callable[["Affinity"], Floats]] = {
    "hybrid": lambda affinity: affinity.closeness,
    "tfidf": lambda affinity: affinity.closeness,  # with no embeddings
    "tpms": lambda affinity: tpms.scores(affinity.texts),
    "lda": lambda affinity: affinity.topics.scores(),
}


class Affinity:
    """`used` holds the settings that give these scores again. Closeness explains any method's scores."""

    def __init__(
        self, texts: Texts, asked: AffinitySettings, settings: Settings, *, private: bool = False
    ) -> None:
        """The vectors of `private` submissions, which the graph does not hold, are kept nowhere."""
        self.texts: Texts = texts
        method = asked.method or "hybrid"
        models, embeddings = [""] * len(texts.questions), {}
        if method == "hybrid" and asked.weights.meaning:
            by_language = choose_models(settings, texts.questions, texts.documents)
            models = [asked.encoder or model for model in by_language]
            for model in dict.fromkeys(models):
                try:
                    embeddings[model] = _embed(texts, settings, model, private)
                except NotReadyError as error:
                    if asked.encoder:
                        raise
                    warn(Notice("affinity.words_alone", cause=error))
            method = "hybrid" if embeddings else "tfidf"
        by_model = {
            model: Closeness(texts, asked.weights, *embeddings.get(model, ())) for model in set(models)
        }
        self._measures = [by_model[model] for model in models]
        self.used, self.encoders = replace(asked, method=method), list(embeddings)

    @cached_property
    def scores(self) -> Floats:
        return METHODS[self.used.method or "hybrid"](self)

    @cached_property
    def topics(self) -> Topics:
        return Topics(self.texts)

    def explain(self, submission: int, reviewer: int) -> tuple[list[str], list[Evidence]]:
        return self._measures[submission].explain(submission, reviewer)

    @cached_property
    def weak(self) -> Mask:
        """Mark the pairs whose texts have next to nothing in common."""
        return self.closeness < np.array([measure.weak_below for measure in self._measures])[:, None]

    @cached_property
    def closeness(self) -> Floats:
        scores = np.zeros(self.texts.shape)
        for closeness in set(self._measures):
            rows = np.flatnonzero([own is closeness for own in self._measures])
            scores[rows] = closeness.scores(rows)
        return scores


def _embed(texts: Texts, settings: Settings, model: str, private: bool) -> tuple[Floats, CosineSpread]:
    encoder = Encoder(settings, model, confidential=True)
    questions = (encoder.encode_privately if private else encoder.encode)(texts.questions)
    if not texts.documents:
        return questions, CosineSpread()
    public = Encoder(settings, model)
    documents = public.encode(texts.documents)
    probes = public.encode(probes_for(texts.documents))
    return np.vstack([questions, documents]), CosineSpread.of(documents, probes)
