"""The tables that databases export, with a paper, a patent or an award in each row.

`layouts.toml` declares each database's columns, and for most that is all. One whose cells have a notation
of their own has a function below, which makes its rows.
"""

from collections.abc import Iterator
from typing import Any

from collegium.etl.readers.bibliographies import scopus
from collegium.etl.readers.database_tables import (
    awards,
    cnki,
    dimensions,
    engine,
    openalex,
    papers,
    patents,
    publish_or_perish,
    pubmed,
    retraction_watch,
    springer,
    web_of_science,
)
from collegium.etl.readers.database_tables.layout import Layout
from collegium.etl.readers.source import Source, Table
from collegium.text import word_lists

_FUNCTIONS: dict[str, dict[str, Any]] = {
    "Chinese patents": {"row": patents.chinese},
    "CNKI": {"row": cnki.row},
    "Dimensions": {"row": dimensions.row},
    "Espacenet": {"row": patents.espacenet},
    "Google Patents": {"row": patents.google},
    "Lens patents": {"row": patents.lens},
    "NIH": {"row": awards.nih},
    "NSF": {"row": awards.nsf},
    "OpenAlex": {"row": openalex.row},
    "Publish or Perish": {"row": publish_or_perish.row},
    "PubMed": {"row": pubmed.row},
    "Retraction Watch": {"row": retraction_watch.row, "kept": retraction_watch.in_force},
    "Scopus": {"row": lambda _, line, fields: scopus.row(line, fields)},
    "Springer": {"row": springer.row, "kept": springer.reporting_guesses},
    "Web of Science": {"row": web_of_science.row},
}
LAYOUTS = [
    Layout(name, **declared, **_FUNCTIONS.get(name, {"row": papers.row}))
    for name, declared in word_lists(__file__, "layouts.toml").items()
]


def accepts(source: Source) -> bool:
    return next(read(source), None) is not None


def read(source: Source) -> Iterator[Table]:
    return engine.tables(source, LAYOUTS)
