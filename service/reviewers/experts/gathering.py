"""Gather the people who are worth scoring for one manuscript, each with their closest papers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from more_itertools import chunked

from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.bibliometrics import LONGEST_BYLINE
from collegium.countries import country_code
from collegium.errors import NotReadyError
from collegium.etl.pools.roster import Member
from collegium.graph.client import GraphRow
from collegium.ml.encoding import NO_MODEL
from collegium.ml.journals.text.language_bridge import Bridge, anchors_among
from collegium.ml.reviewers import experts
from collegium.ml.reviewers.inputs import Texts, Work
from collegium.ml.reviewers.meaning import ANCHORS, PaperMeanings
from collegium.ml.reviewers.methods import Affinity
from collegium.ml.reviewers.paper_index import PaperIndex
from collegium.ml.terms import text_of
from collegium.notices import Notice, warn
from collegium.service.bridges import open_bridge
from collegium.service.editors import people
from collegium.service.editors.trial import Identity
from collegium.service.reviewers import read
from collegium.service.workspace import Workspace
from collegium.tables.records import Reviewer
from collegium.text import words

PAPERS_SEARCHED = (1_500, 30_000)  # the second where filters leave too few of the first's authors
LEAST_SCORED = 150
AUTHORS_AT_ONCE = 300
TITLES_COMPARED = 50
TELLING_TITLE = 25  # bytes, as a Chinese character says more than a letter; strangers share shorter titles


@dataclass(eq=False)
class Candidate:
    id: str
    person: Reviewer  # as the pool or the editor gives them, or else as the graph does
    profiles: list[GraphRow]  # of the authors whom they are
    closest: dict[str, float]  # by the ids of their papers
    identity: Identity | None = None  # of someone who was named
    members: list[Member] = field(default_factory=list)

    @property
    def authors(self) -> set[str]:
        return {profile["id"] for profile in self.profiles}

    @property
    def years(self) -> list[int]:
        """Of their first paper and their last."""
        return sorted(row[end] for row in self.profiles for end in ("first_year", "last_year") if row[end])

    @property
    def country(self) -> str | None:
        stated = (self.person.country, *(profile["country"] for profile in self.profiles))
        return next(filter(None, map(country_code, filter(None, stated))), None)

    def known(self, name: str) -> str | None:
        return next(filter(None, (profile[name] for profile in self.profiles)), None)


def how_many(top: int) -> int:
    """Conflicts and teams take many places."""
    return max(LEAST_SCORED, 3 * top)


class Gathering:
    def __init__(
        self, workspace: Workspace, index: PaperIndex, manuscript: Work, scoring: AffinitySettings
    ) -> None:
        self._workspace, self._graph, self._index = workspace, workspace.graph, index
        self._manuscript, self._scoring = manuscript, scoring
        self._closeness = experts.PaperCloseness(index, text := text_of(manuscript))
        if scoring.method != "tfidf" and scoring.weights.meaning and workspace.settings.encoder != NO_MODEL:
            self._add_meaning(text)

    def _add_meaning(self, text: str) -> None:
        if not (meanings := self._index.meanings) or not meanings.is_current:
            warn(Notice("experts.found_by_words"))
            return
        try:
            model, cosines = meanings.cosines(self._workspace.settings, text, lambda: self._bridge(meanings))
        except NotReadyError as error:
            warn(Notice("affinity.words_alone", cause=error))
            return
        self._closeness.add_meaning(meanings.places, cosines, self._scoring.weights)
        if model == self._workspace.settings.multilingual_encoder and not self._scoring.encoder:
            self._scoring = replace(self._scoring, encoder=model)

    def _bridge(self, meanings: PaperMeanings) -> Bridge:
        ids = anchors_among((self._index.ids[place] for place in meanings.places), ANCHORS)

        def texts() -> tuple[list[str], list[str]]:
            # If every paper has gone since the build, none can be found.
            return [*map(text_of, read.texts(self._graph, ids).values())] or ["-"], []

        return open_bridge(self._workspace, "experts", meanings.encoder, ids, texts)

    def earlier_byline(self) -> list[GraphRow]:
        """The authors of a paper with the manuscript's title, such as its preprint."""
        title = "".join(words(self._manuscript["title"]))
        if len(title.encode()) < TELLING_TITLE:
            return []
        rows = self._graph.read("reviewers/experts/bylines", ids=[*self._closeness.closest(TITLES_COMPARED)])
        same = (row for row in rows if "".join(words(row["title"] or "")) == title)
        return [*{author["id"]: author for row in same for author in row["authors"]}.values()][
            :LONGEST_BYLINE
        ]

    def authors(self, count: int, since: int, wanted: Callable[[Candidate], bool]) -> list[Candidate]:
        """The authors of the closest papers who have published `since` that year, and are `wanted`."""
        found: dict[str, Candidate] = {}
        for searched in PAPERS_SEARCHED:
            rows = [
                {"id": key, "closeness": value} for key, value in self._closeness.closest(searched).items()
            ]
            ids = self._graph.ids(
                "reviewers/experts/authors", rows=rows, since=since, longest_byline=LONGEST_BYLINE
            )
            for batch in chunked(ids, AUTHORS_AT_ONCE):
                for key, profile in people.profiles(self._graph, batch).items():
                    if wanted(candidate := self._candidate(key, people.as_reviewer(profile), [profile])):
                        found[key] = candidate
                if len(found) >= count:
                    return likeliest(found.values(), count)
            if len(rows) < searched:
                break
        return likeliest(found.values(), count)

    def named(self, persons: Sequence[Reviewer], identities: Sequence[Identity]) -> list[Candidate]:
        known = people.profiles(self._graph, [key for identity in identities for key in identity.ids])
        found = []
        for person, identity in zip(persons, identities, strict=True):
            profiles = [known[key] for key in identity.ids if key in known]
            key = profiles[0]["id"] if profiles else f"person:{person.key}"
            found.append(replace(self._candidate(key, person, profiles), identity=identity))
        return found

    def compare(self, candidates: Sequence[Candidate]) -> tuple[Affinity, list[list[Work]]]:
        """Score the candidates' closest papers and stated areas, and give those works too."""
        papers = read.texts(self._graph, {key for candidate in candidates for key in candidate.closest})
        works = [
            [*(papers[key] for key in candidate.closest if key in papers), *_areas(candidate.person)]
            for candidate in candidates
        ]
        texts = Texts([self._manuscript], works, self._index.background)
        return Affinity(texts, self._scoring, self._workspace.settings, private=True), works

    def _candidate(self, key: str, person: Reviewer, profiles: list[GraphRow]) -> Candidate:
        papers = (paper for profile in profiles for paper, _ in profile["bylines"])
        return Candidate(key, person, profiles, self._closeness.among(papers))


def likeliest(candidates: Iterable[Candidate], count: int) -> list[Candidate]:
    close = (candidate for candidate in candidates if candidate.closest)
    return sorted(close, key=lambda one: (-experts.first_estimate(one.closest), one.id))[:count]


def _areas(person: Reviewer) -> list[Work]:
    areas = {"id": "areas", "title": ". ".join(person.areas), "year": None, "kind": "areas"}
    return [areas] if person.areas else []
