"""The embeddings of the latest papers, by which candidates are found who use other words or languages."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from collegium.ml.arrays import Floats, Integers, best
from collegium.ml.encoding import FOREIGN_SHARE, NO_MODEL, Encoder, is_foreign, model_version
from collegium.ml.journals.text.language_bridge import Bridge
from collegium.settings import Settings

YEARS = 5  # encoding is slow, and those who are still publishing have papers in these
LEAST, MOST = 2_000, 100_000
ANCHORS = 1_000
_ENGLISH = re.compile(r"\b(?:the|of|and|in|to|is|for|with|from|on|we|by|that)\b")
# The commonest words of Spanish, Portuguese, French, Italian, German, Dutch, Indonesian, Turkish and Polish.
_OTHER = re.compile(
    r"\b(?:de|del|la|el|los|las|en|y|da|dos|das|em|na|le|les|des|du|et|dans|di|della|nel|il|der|die|und|im|"
    r"von|zur|het|een|dan|yang|pada|ve|bir|się|w)\b"
)


def is_not_english(text: str) -> bool:
    return is_foreign(text) or len(_OTHER.findall(text)) > len(_ENGLISH.findall(text.lower())) + 1


def model_for(settings: Settings, texts: Sequence[str]) -> str:
    mixed = sum(map(is_not_english, texts)) > FOREIGN_SHARE * len(texts)
    return settings.multilingual_encoder if mixed and settings.encoder != NO_MODEL else settings.encoder


def places_to_encode(years: Integers, latest_year: int) -> Integers:
    recent = int((years > latest_year - YEARS).sum())
    return np.sort(best(years.astype(float), min(max(recent, LEAST), MOST)))


@dataclass
class PaperMeanings:
    encoder: str
    version: str
    places: Integers  # in the index of all papers
    vectors: Floats
    _bridges: dict[str, Bridge] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def parts(cls, encoder: Encoder, places: Integers, texts: Sequence[str]) -> dict[str, object]:
        vectors = encoder.encode(texts).astype(np.float16)
        described = {"encoder": encoder.model, "version": model_version(encoder.model)}
        return described | {"places": places, "vectors": vectors}

    @property
    def is_current(self) -> bool:
        return self.version == model_version(self.encoder)

    def cosines(
        self, settings: Settings, text: str, texts_at: Callable[[Integers], Sequence[str | None]]
    ) -> tuple[str, Floats]:
        """Compare a confidential text with each paper. Also give the model that can read both."""
        model = model_for(settings, [text]) if is_not_english(text) else self.encoder
        (vector,) = Encoder(settings, model, confidential=True).encode_privately([text])
        if model != self.encoder:
            if model not in self._bridges:
                self._bridges[model] = self._bridge(Encoder(settings, model), texts_at)
            vector, _ = self._bridges[model].carry(vector)
        return model, self._vectors @ vector.astype(np.float32)

    def _bridge(self, other: Encoder, texts_at: Callable[[Integers], Sequence[str | None]]) -> Bridge:
        rows = np.unique(np.linspace(0, len(self.places) - 1, ANCHORS).astype(int))
        texts = {row: text for row, text in zip(rows, texts_at(self.places[rows]), strict=True) if text}
        texts = texts or {rows[0]: "-"}  # every paper has gone since the build, and none can be found
        return Bridge.learn(other.encode([*texts.values()]), self._vectors[[*texts]], len(texts))

    @cached_property
    def _vectors(self) -> Floats:
        return self.vectors.astype(np.float32)
