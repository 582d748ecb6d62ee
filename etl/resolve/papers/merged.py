"""Papers as their records make them, in the form that the graph stores."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

from collegium.etl.resolve.authors.mentions import Mention, Work
from collegium.etl.resolve.papers.best_values import best_paper
from collegium.etl.resolve.papers.same_work import Works
from collegium.etl.resolve.papers.versions import Version, as_json, cited_as
from collegium.graph.client import Row
from collegium.tables.records import Paper
from collegium.text import fingerprint

_PLAIN = (
    "title",
    "abstract",
    "keywords",
    "doi",
    "year",
    "volume",
    "page",
    "type",
    "published_as",
    "other_ids",
)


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
        return fingerprint(outcome, *sorted(each.digest for each in self.versions))

    @cached_property
    def properties(self) -> Row:
        paper = self.paper
        fallbacks = [each.fallback for each in paper.references]
        values = {name: getattr(paper, name) for name in (*_PLAIN, "retracted")} | {
            "sources": sorted({each.paper.source for each in self.versions if each.paper.source}),
            "retracts": [each.key for each in paper.retracts],
            "citation_key": cited_as(paper),
            "reference_keys": [each.key for each in paper.references],
            "reference_fallbacks": any(fallbacks) and fallbacks,
            "citation_years": [year for year, _ in paper.citations_by_year],
            "citation_counts": [count for _, count in paper.citations_by_year],
            "keys": sorted({key for each in self.versions for key in each.keys}),
            "digest": self.digest,
        }
        return {name: value or None for name, value in values.items()}

    def work(self, venue: str | None) -> Work:
        return Work.of(self.properties | {"id": self.id}, venue, [each.name for each in self.paper.authors])

    def mentions(self, venue: str | None) -> list[Mention]:
        return Mention.all_of(self.work(venue), self.paper.authors)


class Merger:
    """The papers that some records make, and the ties between them by their ids."""

    def __init__(
        self, versions: Collection[Version], pins: Mapping[str, str], turns: Mapping[str, int]
    ) -> None:
        works = Works(versions, pins)
        withdrawn = {each.key for version in versions for each in version.paper.retracts}
        merged = {}
        for group in works.groups:
            paper = best_paper(group.versions, turns)
            if withdrawn and not paper.retracts and any(each.keys & withdrawn for each in group.versions):
                paper = paper.model_copy(update={"retracted": True})
            merged[group] = Merged(paper, group.versions)
        self.papers = list(merged.values())
        doubts = sorted(
            (*sorted(merged[each].id for each in pair), why) for pair, why in works.doubts.items()
        )
        self.doubts = list({each[:2]: each for each in doubts}.values())  # a pair can be doubted both ways
        self.preprints = sorted([merged[a].id, merged[b].id] for a, b in works.preprints)
