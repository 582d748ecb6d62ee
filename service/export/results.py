"""Write results as CSV files."""

from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any

from collegium.answers.evidence import Evidence
from collegium.answers.fields import NO_COLUMN
from collegium.answers.reviewers.scores import ScoreMatrix
from collegium.etl.export.csv_files import write_csv


def export_table(path: Path, kind: type[Any], rows: Sequence[object]) -> None:
    """Write a column for each field of `kind`, which is a dataclass."""
    columns = [field.name for field in fields(kind) if field.metadata != NO_COLUMN]
    write_csv(path, ([_cell(getattr(row, name)) for name in columns] for row in rows), columns)


def export_scores(path: Path, scores: ScoreMatrix) -> None:
    """Write scores without a header, as OpenReview's matcher reads them."""
    write_csv(path, scores.pairs())


def _cell(value: object) -> object:
    if isinstance(value, list):
        return "; ".join(item.title if isinstance(item, Evidence) else str(item) for item in value)
    return value
