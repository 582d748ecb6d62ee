"""What a harvest did."""

from dataclasses import dataclass

from collegium.reports.loads import LoadReport


@dataclass(frozen=True)
class HarvestReport:
    query: str
    fetched: int
    finished: bool  # false if it stopped at its limit
    folder: str
    load: LoadReport | None  # none if there was nothing new
