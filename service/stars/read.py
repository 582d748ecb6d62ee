"""Read cohorts and profiles from the graph as it stood at the end of a year."""

from collections import defaultdict
from collections.abc import Iterable
from copy import copy
from functools import cache
from sys import intern
from typing import Self

from collegium.bibliometrics import COUNTS_FROM, DAMPING, LONGEST_BYLINE
from collegium.errors import NotReadyError
from collegium.etl.resolve.authors.names import parse_name
from collegium.graph.client import Graph, GraphRow
from collegium.ml.stars.archive import Archive, People
from collegium.ml.stars.citations import Citations
from collegium.ml.stars.coverage import Coverage, LateCounts
from collegium.ml.stars.digests import Basis, Digests
from collegium.ml.stars.features import FEATURES
from collegium.ml.stars.forecasting.forecaster import REVISION
from collegium.ml.stars.inputs import EARLY_YEARS, OUTCOME_YEARS, Career, Cohort
from collegium.ml.stars.networks import Networks
from collegium.ml.stars.outlook import AGES, Outlook
from collegium.notices import Notice, warn
from collegium.runtime.progress import track
from collegium.service.stars import pagerank
from collegium.service.workspace import Workspace
from collegium.text import fingerprint, interned

LEAST_RANK = round(1 - DAMPING, 4)
MIXED_SHARE = 0.1
_ALONE = {name: 0 for name in FEATURES if "coauthor" in name} | {"pagerank": LEAST_RANK}


def obstacle(graph: Graph) -> str | None:
    """Why the graph can give no forecast, if that is so."""
    (support,) = graph.read("stars/support")
    if not support["careers"]:
        return Notice("stars.no_careers")
    if support["citations"]:
        return None
    return Notice("stars.references_outside") if support["references"] else Notice("stars.no_references")


def profiles(workspace: Workspace, people: list[GraphRow]) -> dict[str, GraphRow]:
    """Read the papers and namesakes of people, who are given by their `id` and the year `as_of`."""
    rows = workspace.graph.read(
        "stars/profiles", people=people, longest_byline=LONGEST_BYLINE, counts_from=COUNTS_FROM
    )
    for row in rows:
        own = parse_name(row["name"])
        row["namesakes"] = [(key, name) for key, name in row["namesakes"] if parse_name(name).fits(own)]
        row["breaks"] = row["breaks"] if workspace.caller.sees_career_breaks else []
    return {row["id"]: row for row in rows if row["papers"]}  # a load since the build can have removed some


def titles(workspace: Workspace, ids: list[str]) -> dict[str, str]:
    return (
        {row["id"]: row["title"] for row in workspace.graph.read("stars/starts/titles", ids=ids)}
        if ids
        else {}
    )


class CohortReader:
    """Making a reader updates each paper's running citations, which the features rest on.

    It is `exact` unless it is given the basis of an archive, and few papers have changed since.
    """

    def __init__(self, graph: Graph, earlier: Basis | None = None) -> None:
        if reason := obstacle(graph):
            raise NotReadyError(Notice("stars.impossible", reason=reason))
        self.graph = graph
        self.papers = sorted(map(_compact, graph.stream("stars/papers")), key=lambda paper: paper["id"])
        (old,) = graph.read("stars/late_counts", counts_from=COUNTS_FROM)
        self.coverage, self._networks = Coverage(self.papers, LateCounts.of(**old)), Networks(self.papers)
        self.last_year = self.coverage.last_year
        rules = fingerprint(REVISION, FEATURES, self.last_year, self.coverage.late_counts)
        self.digests = Digests(self.papers, self._networks, rules)
        self._earlier = earlier if earlier and earlier.still_holds(self.digests.records) else None
        self.exact = not self._earlier
        self.first_cited = self._count_citations()
        self.touched: set[str] = set()  # the people whose features were read
        self._weights = dict(self._earlier.outlooks) if self._earlier else {}
        self._citations, self._outlook = cache(self._read_citations), cache(self._make_outlook)
        self._set_clocks({row["id"]: row["years"] for row in graph.read("stars/breaks")})

    def without_breaks(self) -> Self:
        """A reader of the same papers that ignores career breaks."""
        other = copy(self)
        other._set_clocks({})
        return other

    def read(self, wanted: Iterable[tuple[int, int]], known: Archive | None = None) -> list[Cohort]:
        """The cohorts of these years and ages that have members, from the first citation to the present.

        Someone whose own papers and citations are as they were keeps their `known` row. Outcomes are new.
        """
        same = set(known.basis.rows if known and known.basis else ())
        members, changed = defaultdict[tuple[int, int], list[str]](list), defaultdict(list)
        for year, age in set(wanted):
            if self.first_cited <= (as_of := year + age - 1) <= self.last_year:
                for ends, ids in self._people(as_of, age):
                    members[year, age] += ids
                    for key, digest in zip(ids, self.digests.rows(ids, ends), strict=True):
                        self._rows.append(digest)
                        if digest not in same:
                            changed[as_of].append({"id": key, "ends": ends})
        parts = defaultdict(list, {(old.year, old.age): [old] for old in (known.cohorts if known else ())})
        with pagerank.by_year(self.graph, self._networks, max(changed, default=0), exact=self.exact) as ranks:
            for year in track(sorted(changed), Notice("stars.reading_cohorts")):
                for part in self._as_of(year, changed[year], ranks):
                    parts[part.year, part.age].append(part)
        found = (self._whole(parts[key], sorted(ids)) for key, ids in members.items())
        return sorted(found, key=lambda cohort: (cohort.as_of, cohort.age))

    def changed_careers(self, people: People, known: Archive | None) -> People:
        """Those of the people whose papers are not as they were."""
        same = set(known.basis.careers if known and known.basis else ())
        digests = zip(people, self.digests.careers(people), strict=True)
        return [person for person, digest in digests if digest not in same]

    def subjects(self, people: People) -> tuple[list[GraphRow], list[GraphRow]]:
        """The papers that go into these people's forecasts, and the institutions on their bylines."""
        papers = [*self.graph.stream("stars/subjects", ids=self._networks.papers_of(people))]
        places = {key for paper in papers for _, keys, _ in paper["bylines"] for key in keys or ()}
        return papers, self.graph.read("stars/institutions", ids=sorted(places))

    def basis(self, people: People) -> Basis:
        """Of the cohorts that were read, in which these people have a forecast."""
        learned = self._earlier.learned if self._earlier else self.digests.records
        return Basis(learned, self._rows, self.digests.careers(people), self.first_cited, self._weights)

    def _set_clocks(self, breaks: dict[str, list[int]]) -> None:
        self.breaks, self._rows = breaks, list[int]()
        self._careers: dict[Career, list[str]] = defaultdict(list)
        for key, first_year in self.coverage.first_years.items():
            self._careers[Career(first_year, tuple(breaks.get(key, ())))].append(key)

    def _count_citations(self) -> int:
        digests = zip(self.papers, self.digests.with_citations, strict=True)
        late = self.coverage.late_counts is not None
        batches = self.graph.write_batches(
            "stars/features/running_citations",
            [[paper["id"], now] for paper, now in digests if self.exact or paper["counted_from"] != now],
            last_year=self.last_year,
            counts_from=COUNTS_FROM,
            keep_links=late,
        )
        if self._earlier:
            return self._earlier.first_cited
        counted, linked = (sum(batch[kind] for batch in batches) for kind in ("counted", "linked"))
        if min(counted, linked) > MIXED_SHARE * (counted + linked):
            warn(Notice("stars.mixed_citations", counted=counted, linked=linked))
        cited = [batch["first_cited"] for batch in batches if batch["first_cited"]]
        if late:  # before the counts begin, only links have a date
            cited = [max(year, COUNTS_FROM - 1) for year in cited]
            cited += [batch["first_linked"] for batch in batches if batch["first_linked"]]
        if not cited or min(cited) > self.last_year:
            raise NotReadyError(Notice("stars.never_cited", year=self.last_year))
        return int(min(cited))

    def _read_citations(self, links_only: bool) -> Citations:
        ages = AGES + max(map(len, self.breaks.values()), default=0)
        papers = self.graph.stream("stars/features/citations", ages=ages, links_only=links_only)
        return Citations(self._networks, papers, ages)

    def _make_outlook(self, links_only: bool) -> Outlook:
        return Outlook(self._networks, self._citations(links_only), self._weights)

    def _people(self, year: int, age: int) -> list[tuple[list[int], list[str]]]:
        """Those with so many career years by then, grouped by the calendar years in which these ended."""
        clocks = ((career.ends(year), ids) for career, ids in self._careers.items())
        return [(ends, ids) for ends, ids in clocks if len(ends) == age]

    def _as_of(self, year: int, people: list[GraphRow], ranks: pagerank.Ranker) -> list[Cohort]:
        ids = [person["id"] for person in people]
        self.touched.update(ids)
        graph, (author_ranks, paper_ranks) = self.graph, ranks(year, ids)
        then = {"year": year, "links_only": self.coverage.links_only(year)}
        venues = {row["id"]: row for row in graph.read("stars/features/venues", **then)}
        own = graph.read(
            "stars/features/own_papers",
            **then,
            people=people,
            venues=venues,
            ranks=paper_ranks,
            least_rank=LEAST_RANK,
        )
        social = graph.read(
            "stars/features/coauthors", **then, ids=ids, ranks=author_ranks, longest_byline=LONGEST_BYLINE
        )
        pubrank = self._networks.pubrank(year, {key: venue["tier"] for key, venue in venues.items()})
        expected = self._outlook(self.coverage.links_only(year)).expected(year)
        ties, by_age = {row["id"]: row for row in social}, defaultdict(list)
        for row in own:
            at = self._networks.authors[row["id"]]
            row.update(ties.get(row["id"], _ALONE), pubrank=pubrank[at], expected_citations=expected[at])
            by_age[len(row["papers_so_far"])].append(row)
        return [Cohort.of(year + 1 - age, age, rows) for age, rows in by_age.items()]

    def _whole(self, parts: list[Cohort], ids: list[str]) -> Cohort:
        as_of, fifth = parts[0].as_of, parts[0].year + EARLY_YEARS - 1
        years = range(fifth, min(fifth + OUTCOME_YEARS, self.last_year) + 1)
        later = self._citations(self.coverage.links_only(as_of)).received(ids, years)
        return Cohort.joined(parts, ids, self._networks.ties(ids, as_of), later)


def _compact(paper: GraphRow) -> GraphRow:
    """Hold each id that recurs only once in memory."""
    paper.update(id=intern(paper["id"]), authors=interned(paper["authors"]), cites=interned(paper["cites"]))
    return paper
