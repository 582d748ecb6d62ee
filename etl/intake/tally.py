"""Count what becomes of a load's records, for its report."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from collegium.etl.intake.rejections import Rejections
from collegium.etl.intake.rows import Entry
from collegium.reports.loads import CatalogueJoin, LoadReport, PaperCounts, Problem


@dataclass
class Tally:
    rejections: Rejections
    unreadable: list[Problem]
    loaded: Counter[str] = field(default_factory=Counter)
    papers: PaperCounts = field(default_factory=PaperCounts)
    joins: list[CatalogueJoin] = field(default_factory=list)

    @property
    def report(self) -> LoadReport:
        rejected = self.rejections.problems
        return LoadReport(dict(self.loaded), 0, rejected, self.unreadable, self.joins, papers=self.papers)

    def count(
        self, kind: str, entries: list[Entry], refused: Mapping[int, str], joins: list[CatalogueJoin]
    ) -> None:
        """Count a table that was written. `refused` maps an entry's position to the cause."""
        for position, cause in refused.items():
            entry = entries[position]
            self.rejections.add(kind, entry.problem(cause), entry.record)
        self.loaded[kind] += len(entries) - len(refused)
        self.joins += joins
