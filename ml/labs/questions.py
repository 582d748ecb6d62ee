"""A demand in the terms of an index: its weighted words and, where there is an encoder, its vectors."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from collegium.errors import NotReadyError
from collegium.ml.arrays import Floats, Integers, Sparse
from collegium.ml.encoding import NO_MODEL, choose_models
from collegium.ml.labs.index import Index
from collegium.ml.labs.meaning import ENGLISH, MULTILINGUAL
from collegium.ml.labs.shades import count_shades
from collegium.ml.terms import Wording, terms
from collegium.notices import warn
from collegium.settings import Settings
from collegium.text import has_han

SHORT_TERMS, STRETCH_POWER, MOST_STRETCH = 10, 0.4, 3


class Question:
    def __init__(self, index: Index, text: str) -> None:
        self.text = text
        self.vectors: dict[str, Floats] = {}  # by space, with the one that suits its language first
        counts = Counter(terms(text))
        self.terms = [term for term in counts if term in index.columns]
        self.columns = np.array([index.columns[term] for term in self.terms], int)
        ordered = [*self.terms, *(term for term in counts if term not in index.columns)]
        used = np.pad(_users(index.saturated, self.columns), (0, len(ordered) - len(self.terms)))
        weights = _weights(np.array([counts[term] for term in ordered]), used, len(index.ids))
        self.weights = weights[: len(self.terms)]
        self.chinese_share = float(weights @ [has_han(term) for term in ordered])
        shades = count_shades([text], index.shades.shape[1])
        self.shades = shades.indices
        self.shade_weights = _weights(shades.data, _users(index.shades, self.shades), len(index.ids))
        self.empty = not counts
        # No work covers much of a long demand, so there a small share says as much as a large one.
        self.stretch = float(np.clip((len(counts) / SHORT_TERMS) ** STRETCH_POWER, 1, MOST_STRETCH))

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.text)


def _users(postings: Sparse, columns: Integers) -> Integers:
    return np.asarray(postings.indptr[columns + 1] - postings.indptr[columns])


def _weights(counts: Floats, users: Integers, works: int) -> Floats:
    """They sum to 1, so that a score by words is the share of the demand that is covered."""
    rarity = np.log1p((works + 0.5 - users) / (users + 0.5))
    # What no work uses weighs as a middling term, as it may be a chance pair of characters.
    rarity[users == 0] = np.median(rarity[users > 0]) if users.any() else 1
    weights = rarity * (1 + np.log(counts))
    return np.asarray(weights / (weights.sum() or 1), np.float32)


def embed_questions(index: Index, questions: Sequence[Question], settings: Settings, *, stored: bool) -> None:
    """Only demands that are `stored` anyway may leave their vectors in the home."""
    if not index.spaces or settings.encoder == NO_MODEL:
        cause = (
            "the text encoder is turned off" if index.spaces else "the model was built without a text encoder"
        )
        warn(f"Labs are matched by words alone: {cause}")
        return
    asked = [question for question in questions if not question.empty]
    by_role = settings.model_copy(update={"encoder": ENGLISH, "multilingual_encoder": MULTILINGUAL})
    roles = choose_models(by_role, [question.text for question in asked], [])
    english = [question for question, role in zip(asked, roles, strict=True) if role == ENGLISH]
    if ENGLISH in index.spaces:
        _embed(index, ENGLISH, english, settings, stored)
    # Chinese works mean nothing to the English encoder, so even a few of them need the other.
    some_chinese = index.chinese.any()
    _embed(
        index, MULTILINGUAL, [each for each in asked if some_chinese or not each.vectors], settings, stored
    )


def _embed(index: Index, role: str, questions: list[Question], settings: Settings, stored: bool) -> None:
    if not questions:
        return
    try:
        if role not in index.spaces:
            raise NotReadyError(f"the model was built without the {role} encoder")
        vectors = index.spaces[role].encode([each.text for each in questions], settings, stored=stored)
    except NotReadyError as error:
        warn(f"Words stand in for the {role} vectors: {error}")
        return
    for question, vector in zip(questions, vectors, strict=True):
        question.vectors[role] = vector
