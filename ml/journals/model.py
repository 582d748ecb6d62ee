"""The trained model, and how it is stored."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, is_dataclass
from functools import cached_property
from itertools import groupby, islice
from typing import Any, Self, get_args, get_type_hints
from zlib import crc32

import numpy as np

from collegium.errors import NotReadyError
from collegium.ml.arrays import Integers
from collegium.ml.journals.bibliography import Titles
from collegium.ml.journals.bridge import Bridge
from collegium.ml.journals.corpus import Encode, in_order
from collegium.ml.journals.field import FieldCheck
from collegium.ml.journals.id3 import Attributes, Id3
from collegium.ml.journals.index import PaperIndex
from collegium.ml.journals.questions import Question
from collegium.ml.journals.ranker import LEAST_EXAMPLES, Example, Ranker
from collegium.ml.journals.scopes import ScopeIndex
from collegium.ml.journals.split import Paper, Split, split_by_time
from collegium.ml.journals.venues import Venue
from collegium.ml.store import Parts
from collegium.runtime.progress import track

# Papers as questions, whole and then by title, with their ties to all but the hidden papers as of a year.
AsQuestions = Callable[[Sequence[Paper], Sequence[Paper], int], list[Question]]
LEAST_VENUES = 2
MOST_EXAMPLES = 2_000
MOST_DRIFT = 0.05  # of the papers that the weights were learned from; past it they are learned again


@dataclass(frozen=True)
class JournalModel:
    venue_rows: list[dict[str, Any]]  # those that have papers first, as in the index
    scopes: ScopeIndex
    index: PaperIndex | None
    ranker: Ranker | None
    field: FieldCheck
    id3: Id3 | None
    learned_from: Integers  # a checksum of each paper that there was when those three were learned
    encoder: str
    stock: list[str]
    foreign_share: float  # of the papers, in another script than Latin

    @cached_property
    def venues(self) -> list[Venue]:
        return [Venue(**row) for row in self.venue_rows]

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
        """By the encoder that they start from. One is fitted when it is first needed."""
        return {}

    @property
    def with_papers(self) -> int:
        return len(self.index.corpus.venues) if self.index else 0

    def drift(self, papers: Sequence[Paper]) -> int:
        """How many papers have come or gone since the weights were learned. One that changed did both."""
        return len(np.setxor1d(self.learned_from, _checksums(papers)))

    def parts(self) -> Parts:
        return _flattened(self)

    @classmethod
    def from_parts(cls, **parts: Any) -> Self:
        model: Self = _assembled(cls, parts)
        return model


def learn(
    papers: Sequence[Paper],
    venues: Sequence[Venue],
    encode: Encode | None,
    as_questions: AsQuestions,
    earlier: JournalModel | None,
    depth: int,
    **described: Any,
) -> JournalModel:
    """`papers` are those of the `venues`, with `text` and `terms`. Each venue's `depth` latest are encoded.

    The weights of an `earlier` model belong to features and not to venues, so they outlast a small change.
    """
    if len(venues) < LEAST_VENUES:
        raise NotReadyError("it needs papers from at least two venues, or a catalogue with their scopes")
    if earlier and _still_holds(earlier, papers, described["encoder"]):
        ranker, field, id3, learned_from = earlier.ranker, earlier.field, earlier.id3, earlier.learned_from
    else:
        ranker, field, id3 = _learn_from_the_latest(papers, venues, encode, as_questions, depth)
        learned_from = _checksums(papers)
    index = PaperIndex.learn(papers, venues, encode, depth) if papers else None
    places = index.corpus.places if index else {}
    ordered = sorted(venues, key=lambda venue: places.get(venue.id, len(places)))
    scopes = ScopeIndex.learn(ordered, encode)
    if index and not id3 and len(places) > 1:
        # Too few papers to hold any out, so the tree describes those that there are.
        questions = [Question(paper["text"], paper["keywords"]) for paper in papers[:MOST_EXAMPLES]]
        published = [places[paper["venue"]] for paper in papers[:MOST_EXAMPLES]]
        id3 = Id3.learn(Attributes(ordered[: len(places)], index, index.scopes), questions, published)
    return JournalModel(
        list(map(vars, ordered)), scopes, index, ranker, field, id3, learned_from, **described
    )


def lessons(split: Split) -> list[Paper]:
    """The later papers that a ranker learns from, or none if they would be too few to calibrate it."""
    known = {paper["venue"] for paper in split.earlier}
    asked = [paper for paper in split.asked(MOST_EXAMPLES) if paper["venue"] in known]
    return asked if len(asked) >= LEAST_EXAMPLES and len(known) > 1 else []


def texts_to_encode(papers: Sequence[Paper], venues: Sequence[Venue], depth: int) -> list[str]:
    """What `learn` encodes, but for its few thousand questions."""
    split = split_by_time(papers)
    texts = [venue.text for venue in venues]
    for indexed in (papers, split.earlier if lessons(split) else []):
        for _, of_venue in groupby(in_order(indexed), lambda paper: paper["venue"]):
            texts += [paper["text"] for paper in islice(of_venue, depth)]
    return texts


def _still_holds(model: JournalModel, papers: Sequence[Paper], encoder: str) -> bool:
    little_changed = model.drift(papers) <= MOST_DRIFT * len(model.learned_from)
    return bool(model.ranker) and model.encoder == encoder and little_changed


def _checksums(papers: Sequence[Paper]) -> Integers:
    facts = ((each["venue"], each["year"], each["text"], len(each["references"])) for each in papers)
    return np.array([crc32(repr(each).encode()) for each in facts], np.uint32)


def _learn_from_the_latest(
    papers: Sequence[Paper],
    venues: Sequence[Venue],
    encode: Encode | None,
    as_questions: AsQuestions,
    depth: int,
) -> tuple[Ranker | None, FieldCheck, Id3 | None]:
    """Index the earlier papers, and learn from how the later ones compare with them."""
    split = split_by_time(papers)
    if not (asked := lessons(split)):
        return None, FieldCheck.learn([]), None
    index = PaperIndex.learn(split.earlier, venues, encode, depth)
    questions = as_questions(asked, split.later, index.corpus.latest_year)
    published = [index.corpus.places[paper["venue"]] for paper in asked]
    examples, closeness, random = [], [], np.random.default_rng(0)
    for question, venue in zip(track(questions, "Learning to rank"), published * 2, strict=True):
        comparison = index.compare(question)
        examples.append(Example.of(comparison, venue, random))
        closeness.append((question.brief, comparison.closeness()))
    by_id = {venue.id: venue for venue in venues}
    attributes = Attributes([by_id[key] for key in index.corpus.venues], index, index.scopes)
    return (
        Ranker.learn(examples[: len(asked)], examples[len(asked) :]),
        FieldCheck.learn(closeness),
        Id3.learn(attributes, questions[: len(asked)], published),
    )


def _flattened(record: Any, prefix: str = "") -> dict[str, Any]:
    """Nested records as the store's parts, under names such as "index/words/centres"."""
    parts: dict[str, Any] = {}
    for field in fields(record):
        value, name = getattr(record, field.name), prefix + field.name
        parts |= _flattened(value, f"{name}/") if is_dataclass(value) else {name: value}
    return parts


def _assembled(kind: Any, parts: Parts, prefix: str = "") -> Any:
    values = {}
    for name, hint in get_type_hints(kind).items():
        if prefix + name in parts:
            values[name] = parts[prefix + name]
        else:
            (nested,) = filter(is_dataclass, (hint, *get_args(hint)))
            values[name] = _assembled(nested, parts, f"{prefix}{name}/")
    return kind(**values)
