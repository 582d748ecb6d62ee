"""The trained model, and how it is stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self
from zlib import crc32

import numpy as np

from collegium.ml.arrays import Integers
from collegium.ml.journals.estimators.field_check import FieldCheck
from collegium.ml.journals.estimators.id3_rules import Attributes, Id3
from collegium.ml.journals.estimators.ranking_network import Ranker
from collegium.ml.journals.features.paper_index import PaperIndex
from collegium.ml.journals.features.scopes import ScopeIndex
from collegium.ml.journals.inputs import PaperRow
from collegium.ml.journals.text.bibliography import Titles
from collegium.ml.journals.text.language_bridge import Bridge
from collegium.ml.journals.venues import OfferedVenue
from collegium.ml.store import Parts, assembled, flattened


@dataclass(frozen=True)
class JournalModel:
    venue_rows: list[dict[str, Any]]  # those that have papers first, as in the index
    scopes: ScopeIndex
    index: PaperIndex | None
    ranker: Ranker | None
    field: FieldCheck
    id3: Id3 | None
    learned_from: Integers  # a checksum of each paper that there was when the estimators were fitted
    encoder: str
    boilerplate: list[str]
    foreign_share: float  # of the papers, in another script than Latin

    @cached_property
    def venues(self) -> list[OfferedVenue]:
        return [OfferedVenue(**row) for row in self.venue_rows]

    @cached_property
    def attributes(self) -> Attributes:
        assert self.index
        return Attributes(self.venues, self.index, self.scopes)

    @cached_property
    def titles(self) -> Titles:
        assert self.index
        return Titles(self.index.corpus.works)

    @cached_property
    def bridges(self) -> dict[str, Bridge]:
        """There is one for each multilingual encoder, which is fitted when it is first needed."""
        return {}

    @property
    def with_papers(self) -> int:
        return len(self.index.corpus.venues) if self.index else 0

    @property
    def latest_year(self) -> int:
        return self.index.corpus.latest_year if self.index else 0

    def drift(self, papers: Sequence[PaperRow]) -> int:
        """How many papers have come or gone since the weights were learned. A changed one counts twice."""
        return len(np.setxor1d(self.learned_from, checksums(papers)))

    def parts(self) -> Parts:
        parts = flattened(self)
        parts["stock"] = parts.pop("boilerplate")  # its name in a saved model
        return parts

    @classmethod
    def from_parts(cls, stock: list[str], **parts: Any) -> Self:
        return assembled(cls, parts | {"boilerplate": stock})


def checksums(papers: Sequence[PaperRow]) -> Integers:
    facts = ((paper["venue"], paper["year"], paper["text"], len(paper["references"])) for paper in papers)
    return np.array([crc32(repr(fact).encode()) for fact in facts], np.uint32)
