"""Read the papers and venues, and learn a model from them."""

from collections.abc import Sequence
from dataclasses import replace
from sys import intern

from collegium.errors import NotReadyError
from collegium.graph.client import Row
from collegium.ml.encoding import NO_MODEL, Encoder, choose_models, is_foreign
from collegium.ml.encoding.backlog import Stage, postponed
from collegium.ml.journals import model
from collegium.ml.journals.corpus import Encode
from collegium.ml.journals.meaning import FIRST_OF_VENUE, LATEST_OF_VENUE
from collegium.ml.journals.model import JournalModel
from collegium.ml.journals.questions import Question
from collegium.ml.journals.stock import learn_stock, plain_text
from collegium.ml.journals.venues import Venue, on_offer
from collegium.ml.terms import terms
from collegium.notices import warn
from collegium.runtime.progress import track
from collegium.service.journals.ties import with_ties
from collegium.service.workspace import Workspace


class Learner:
    def __init__(self, workspace: Workspace) -> None:
        self._graph = graph = workspace.graph
        self._settings, self._depth = workspace.settings, LATEST_OF_VENUE
        self.papers = [*map(_compact, graph.stream("journals/papers"))]
        self._venues = graph.read("journals/venues")
        self._stock = learn_stock(paper["abstract"] for paper in self.papers)
        for paper in track(self.papers, "Reading papers"):
            paper["text"] = plain_text(paper, self._stock)
            paper["terms"] = terms(paper["text"])
            del paper["abstract"]
        texts = [paper["text"] for paper in self.papers] or [venue["name"] for venue in self._venues]
        self._foreign_share = sum(map(is_foreign, texts)) / max(len(texts), 1)
        (self._encoder,) = choose_models(workspace.settings, [""], texts)
        self._encode: Encode | None = None
        self.lacks_encoder = False
        if self._encoder != NO_MODEL and len(self._venues) > 1:
            try:
                self._encode = Encoder(workspace.settings, self._encoder).encode
                self._encode(texts[:1])
            except NotReadyError as error:
                warn(f"Venues are matched by words alone, since {error}")
                self._encoder, self._encode, self.lacks_encoder = NO_MODEL, None, True

    def postpone(self) -> tuple[Stage, ...]:
        """If encoding would take long, learn only from what is encoded, and give the rest."""
        if not self._encode:
            return ()
        offered = self._on_offer(self.papers)
        first, rest = (
            Stage(self._encoder, model.texts_to_encode(*offered, depth))
            for depth in (FIRST_OF_VENUE, LATEST_OF_VENUE)
        )
        backlog = postponed(self._settings, {FIRST_OF_VENUE: first, LATEST_OF_VENUE: rest})
        if FIRST_OF_VENUE in backlog:
            self._encoder, self._encode = NO_MODEL, None
        elif backlog:
            self._depth = FIRST_OF_VENUE
        return tuple(backlog.values())

    def learn(
        self, papers: Sequence[Row], hidden: Sequence[Row] = (), earlier: JournalModel | None = None
    ) -> JournalModel:
        """From these of the graph's papers, as if the `hidden` ones did not exist."""
        return model.learn(
            *self._on_offer(papers),
            self._encode,
            lambda asked, later, year: self.questions(asked, [*later, *hidden], year),
            earlier,
            self._depth,
            encoder=self._encoder,
            stock=self._stock,
            foreign_share=self._foreign_share,
        )

    def questions(self, papers: Sequence[Row], hidden: Sequence[Row], year: int) -> list[Question]:
        """Each paper as a whole manuscript, then each with its title for all its text."""
        whole = with_ties(self._graph, papers, year, hidden=hidden)
        titles = [
            replace(each, text=paper["title"], keywords=[]) for each, paper in zip(whole, papers, strict=True)
        ]
        if not self._encode:
            return [*whole, *titles]
        vectors = self._encode([each.text for each in (*whole, *titles)])
        return [replace(each, vector=vector) for each, vector in zip((*whole, *titles), vectors, strict=True)]

    def _on_offer(self, papers: Sequence[Row]) -> tuple[list[Row], list[Venue]]:
        venues = on_offer(self._venues, papers)
        offered = {venue.id for venue in venues}
        return [paper for paper in papers if paper["venue"] in offered], venues


def _compact(paper: Row) -> Row:
    """Names that recur are held once."""
    lists = {name: [*map(intern, paper[name])] for name in ("authors", "references", "keywords")}
    return paper | lists | {"venue": intern(paper["venue"])}
