"""Papers as their records make them, in the form that the graph stores."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter

from more_itertools import map_reduce

from collegium.bibliometrics import COUNTS_FROM
from collegium.etl.resolve.authors.mentions import Labels, Mention, Work
from collegium.etl.resolve.papers.best_values import best_paper
from collegium.etl.resolve.papers.same_work import Grouping
from collegium.etl.resolve.papers.versions import Version, as_json, cited_as
from collegium.graph.client import GraphRow
from collegium.tables.records import Paper
from collegium.text import fingerprint

_PLAIN = """title abstract keywords doi year volume page type published_as other_ids retracted
    citations_source byline_cut language cited_authors""".split()


@dataclass(eq=False)
class Merged:
    paper: Paper
    versions: list[Version]

    @property
    def id(self) -> str:
        return self.paper.key

    @cached_property
    def digest(self) -> str:
        # Which of several records wins can depend on which came last.
        outcome = as_json(self.paper) if len(self.versions) > 1 else self.paper.retracted
        return fingerprint(outcome, *sorted(version.digest for version in self.versions))

    @cached_property
    def properties(self) -> GraphRow:
        paper = self.paper
        fallbacks = [reference.fallback for reference in paper.references]
        values = {name: getattr(paper, name) for name in _PLAIN} | {
            "sources": sorted({version.paper.source for version in self.versions if version.paper.source}),
            "retracts": [reference.key for reference in paper.retracts],
            "citation_key": cited_as(paper),
            "reference_keys": [reference.key for reference in paper.references],
            "reference_fallbacks": any(fallbacks) and fallbacks,
            "citation_years": [year for year, _ in paper.citations_by_year],
            "citation_counts": [count for _, count in paper.citations_by_year],
            "keys": sorted({key for version in self.versions for key in version.keys}),
            "digest": self.digest,
        }
        return {name: value or None for name, value in values.items()} | {
            # Here 0 and false say something.
            "source_citations": paper.source_citations,
            "earlier_citations": _earlier_citations(paper),
            "open_access": paper.open_access,
        }

    def work(self, venue: str | None) -> Work:
        names = [author.name for author in self.paper.authors]
        return Work.of(self.properties | {"id": self.id}, venue, names)

    def mentions(self, venue: str | None) -> list[Mention]:
        return Mention.all_of(self.work(venue), self.paper.authors)


def _earlier_citations(paper: Paper) -> int | None:
    """What the total holds beyond yearly counts that begin after the paper's year, as OpenAlex's do."""
    counts, total = dict(paper.citations_by_year), paper.source_citations
    if total is None or not (paper.year and counts and paper.year < COUNTS_FROM <= min(counts)):
        return None
    return max(0, total - sum(counts.values()))


def with_records(papers: list[Merged]) -> list[Paper]:
    """The papers, and after them their records, whose spellings of venues and institutions count too."""
    records = [version.paper for merged in papers for version in merged.versions]
    return [merged.paper for merged in papers] + records


def _stands_retracted(notices: list[Paper], versions: list[Version]) -> bool | None:
    """A reinstatement overrules the databases, until a retraction of a later year."""
    reinstated = [notice.year or 0 for notice in notices if notice.type == "reinstatement"]
    if not reinstated or any(version.paper.retracted and not version.paper.source for version in versions):
        return True
    return 0 < max(reinstated) < max(notice.year or 0 for notice in notices) or None


class Merger:
    """The papers that some records make, and the ties between them by their ids."""

    def __init__(
        self, versions: Collection[Version], labels: Mapping[str, Labels], turns: Mapping[str, int]
    ) -> None:
        grouping = Grouping(versions, labels)
        notices = map_reduce(
            ((cited.key, version.paper) for version in versions for cited in version.paper.retracts),
            itemgetter(0),
            itemgetter(1),
        )
        merged = {}
        for group in grouping.groups:
            paper = best_paper(group.versions, turns)
            if notices and not paper.retracts:
                keys = {key for member in group.versions for key in member.keys} & notices.keys()
                if own := [notice for key in keys for notice in notices[key]]:
                    paper = paper.model_copy(update={"retracted": _stands_retracted(own, group.versions)})
            merged[group] = Merged(paper, group.versions)
        self.papers = list(merged.values())
        # A pair can be doubted in both directions, and keeps the same one of its reasons in any order.
        ordered = sorted(grouping.doubts.items(), key=lambda doubt: doubt[1].properties["reason"])
        doubts = {tuple(sorted(merged[group].id for group in pair)): reason for pair, reason in ordered}
        self.doubts = [(one, other, doubts[one, other]) for one, other in sorted(doubts)]
        self.preprints = sorted([merged[a].id, merged[b].id] for a, b in grouping.preprints)
