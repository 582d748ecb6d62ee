"""Decide which kind of table each of a load's tables is.

A submission that is taken for a paper is shown to everyone, so a conference's load refuses any doubt.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Self

from collegium.errors import InputError
from collegium.etl.intake.rows import place
from collegium.etl.readers.source import Row, Source, Table
from collegium.etl.readers.tables.column_mapping import Columns
from collegium.etl.readers.tables.columns import cell_text
from collegium.notices import Notice, some, warn
from collegium.tables.declarations import CONFERENCE_TABLES, TABLES
from collegium.tables.records import is_blank
from collegium.text import fold, words

Kinds = dict[tuple[str, str], str]  # by each table's key

ROWS_SEEN = 200

_MARKS = {name: table.marks for name, table in TABLES.items() if table.marks}
_OF_A_PERSON = {"email", "orcid", "last", "author_id", "seniority", "min_load", "max_load", "collaborators"}
_HINTS = {
    "bids": r"\bbid|\bpref|意向|意愿",
    "conflicts": r"conflict|\bcoi\b|冲突|回避",
    "submissions": r"submi[st]|abstracts|manuscripts|投稿|稿件|来稿|摘要",
    "reviewers": r"reviewer|referee|committee|\bt?pc\b|审稿|评审|专家|委员",
}
_JOB_TITLE = re.compile(
    r"(?:\b(?:dr|mr|mrs|ms|mx|prof|professor|lecturer|reader|fellow|researcher|scientist|postdoc|student|"
    r"engineer|director|curator|dean|chair|phd|head of|associate|assistant|emeritus|manager|officer)\b|"
    r"教授|研究员|讲师|博士|工程师|院士)"
)


@dataclass(frozen=True, eq=False)
class Outline:
    """A table's names, columns and first rows, from which its kind is decided."""

    place: str
    names: tuple[str, ...]  # the sheet's, then the file's
    columns: list[str]
    top: list[Row]
    stated: str | None  # the kind that the format itself states, as a database's export does

    @classmethod
    def of(cls, source: Source, table: Table, top: Sequence[Row] = ()) -> Self:
        stated = table.name if not table.plain and table.name in TABLES else None
        return cls(place(source, table), (table.name, source.stem), table.columns, list(top), stated)

    @property
    def key(self) -> tuple[str, str]:
        """The place alone is no key, since one export can hold both papers and patents."""
        return self.place, self.names[0]

    @cached_property
    def read_as(self) -> dict[str, Columns]:
        return {kind: Columns(self.columns, table.record, kind) for kind, table in TABLES.items()}

    def fits(self, kind: str) -> bool:
        return not self.read_as[kind].missing

    def cells(self, column: str) -> list[str]:
        return [cell_text(cell) for row in self.top if not is_blank(cell := row.values.get(column))]

    @cached_property
    def named(self) -> str | None:
        """The kind that the whole name spells, as in papers.csv or papers-2019.csv."""
        for name in self.names:
            # An outputs table that lists only patents is often called so.
            if len(said := [word for word in words(name) if not word.isdigit()]) == 1:
                kind = next(iter(_kinds_in(said[0])), None)
                if kind and (self.fits(kind) or (kind != "patents" and said == words(name))):
                    return kind
        return None

    def hinted(self, kinds: Sequence[str]) -> str | None:
        """Give the first of these conference tables that a word in the table's name suggests."""
        for name in (" ".join(words(name)) for name in self.names):
            for kind in _HINTS:
                if kind in kinds and re.search(_HINTS[kind], name):
                    return kind
        return None

    @cached_property
    def marked(self) -> list[str]:
        """The public kinds of table whose typical columns, such as `doi` for papers, have values here."""
        found = [kind for kind, marks in _MARKS.items() if any(map(self.cells, marks))]
        if len(set(self.cells("year"))) > 1:
            found.append("papers")
        return _best([kind for kind in _MARKS if kind in found and self.fits(kind)], self)

    @cached_property
    def shapes(self) -> list[str]:
        """The conference tables that its columns fit: titles, people, or pairs of the two."""
        submissions, reviewers, bids = (self.read_as[kind] for kind in ("submissions", "reviewers", "bids"))
        titles = "title" in submissions.given and not self._has_job_titles
        described = "abstract" in submissions.given or "authors" in self.columns
        of_works = "abstract" in self.columns or (titles and described)  # people can have a summary too
        pairs = ["bids", "conflicts"] if not bids.missing else []
        said = [kind for kind in pairs if {"bid", "reason"} & self.read_as[kind].given & _fields(kind)]
        if said and (not of_works or "bid" in self.columns or "reviewer" in self.columns):
            return said
        if of_works or (titles and reviewers.missing and not pairs):
            return ["submissions"]
        if pairs:
            named_pair = {"paper", "reviewer"} <= set(self.columns) or self.hinted(pairs)
            return pairs if named_pair or not titles else ["submissions"]
        if reviewers.missing:
            return []
        return ["submissions", "reviewers"] if titles and self.cells("title") else ["reviewers"]

    @property
    def _has_job_titles(self) -> bool:
        titles = [fold(title) for title in self.cells("title")]
        jobs = sum(len(title.split()) < 7 and bool(_JOB_TITLE.search(title)) for title in titles)
        return self.fits("reviewers") and 2 * jobs > len(titles)

    def is_clearly(self, kind: str) -> bool:
        """Say whether its name or a header shows that it is this table of a conference."""
        columns = self.read_as[kind]
        if kind == "submissions":
            own = {"reviews_needed", "domains", "collaborators"} & columns.given
            return bool(own or "id" in columns.usual.values() or self.hinted([kind]))
        return kind != "reviewers" or bool(_OF_A_PERSON & columns.given or self.hinted([kind]))


def kind_of(table: Outline) -> str:
    """Decide a table's kind in a load without a conference, by its name or else by its columns."""
    if kind := table.stated or table.named:
        return kind
    if table.shapes == ["submissions"] and "submissions" in _kinds_in(" ".join(table.names)):
        return "submissions"  # though a column such as `year` makes it fit papers better
    best = _best([kind for kind in TABLES if table.fits(kind)], table)
    for name in table.names:
        # A longer name, such as "lab outputs 2024", must agree with the columns.
        if agreed := [kind for kind in _kinds_in(name) if kind in best]:
            return agreed[-1]
    likely = [kind for kind in best if kind not in CONFERENCE_TABLES] or best
    if len(likely) == 1:
        return likely[0]
    columns = some(table.columns, 12)
    if likely:
        kinds = reduce(lambda first, second: Notice("intake.and", first=first, second=second), likely)
        raise InputError(Notice("intake.columns_fit_several", columns=columns, kinds=kinds))
    raise InputError(Notice("intake.columns_fit_none", columns=columns))


def conference_kinds(tables: Sequence[Outline], *, exported: bool) -> Kinds:
    """Decide the kinds in a conference's load. `exported` says that a system's files hold submissions."""
    submissions = [table for table in tables if _is_submissions(table)]
    # Only the product's own layout, as in the sample, vouches for a table that has nothing but its name.
    own_layout = exported or any(table.named == "submissions" for table in submissions)
    kinds = {}
    for table in tables:
        if kind := table.stated or _conference_kind(table, submissions, own_layout):
            _require_columns(table, kind)
            kinds[table.key] = kind
    return kinds


def asked_kinds(tables: Sequence[Outline], asked: str, *, conference: bool, exported: bool) -> Kinds:
    """Give the kind `asked` to every table that fits it. `exported` says that a system's files hold it."""
    taken = [table for table in tables if _can_be(table, asked)]
    if not taken and not exported:
        taken = list(tables)
    kinds = {}
    for table in tables:
        if table not in taken:
            kinds[table.key] = _other_kind(table, asked, conference)
            if not table.stated:
                warn(Notice("intake.cannot_be", place=table.place, asked=asked, kind=kinds[table.key]))
            continue
        _require_columns(table, asked)
        own = None if table.stated else table.named or table.hinted(table.shapes)
        if len(tables) > 1 and own and own != asked:
            if own in CONFERENCE_TABLES and asked not in CONFERENCE_TABLES:
                raise InputError(Notice("intake.would_publish", place=table.place, asked=asked, own=own))
            warn(Notice("intake.read_as_asked", place=table.place, asked=asked, own=own))
        kinds[table.key] = asked
    return kinds


def _is_submissions(table: Outline) -> bool:
    if table.stated or not table.shapes or _shape(table) != "submissions":
        return table.stated == "submissions"
    is_other = table.marked or (table.named not in (None, *CONFERENCE_TABLES))
    return not is_other or bool(table.hinted(["submissions"]))


def _shape(table: Outline) -> str | None:
    return table.shapes[0] if len(table.shapes) == 1 else table.hinted(table.shapes)


def _conference_kind(table: Outline, submissions: list[Outline], own_layout: bool) -> str | None:
    """Decide one table's kind in a conference's load, or give None if it fits none."""
    named = table.named if table.named in _MARKS and table.fits(table.named) else None
    if not table.shapes:
        if table.named in CONFERENCE_TABLES:
            return table.named
        if table.fits("demands") and not (named or table.marked):
            raise _ambiguous(table, "submissions", "demands")
        return named or next(iter(table.marked), None)
    shape, other = _shape(table), named or next(iter(table.marked), None)
    if shape and (not other or table.hinted([shape])):
        return shape
    if not other:
        raise _ambiguous(table, *table.shapes)
    shape = shape or table.shapes[0]
    clearly, beside = table.is_clearly(shape), own_layout or bool(submissions)
    if other in table.marked:
        if (named and own_layout) or (not clearly and (beside or other != "papers")):
            return other
    elif clearly or (shape == "submissions" and not beside):
        return shape
    elif own_layout or (beside and other != "papers"):
        return other
    elif any(table.columns == known.columns for known in submissions):
        return shape
    raise _ambiguous(table, shape, other)


def _can_be(table: Outline, kind: str) -> bool:
    if table.stated:
        return table.stated == kind
    return kind in table.shapes if kind in CONFERENCE_TABLES else table.fits(kind)


def _other_kind(table: Outline, asked: str, conference: bool) -> str:
    """Decide the kind of a table that cannot be of the kind `asked`, or refuse it if there is doubt."""
    shape = _shape(table) if conference and not table.stated and not table.marked else None
    if shape and (table.named not in _MARKS or table.is_clearly(shape)):
        _require_columns(table, shape)
        return shape
    own = table.stated or table.named
    if not own or (own == "papers" and asked == "submissions"):
        raise InputError(Notice("intake.not_as_asked", place=table.place, asked=asked))
    return own


def _require_columns(table: Outline, kind: str) -> None:
    if not table.stated and (missing := table.read_as[kind].missing):
        columns = {"missing": some(missing), "columns": some(table.columns, 12)}
        raise InputError(Notice("intake.needs_column", place=table.place, kind=kind, **columns))


def _ambiguous(table: Outline, first: str, second: str) -> InputError:
    code = "intake.ambiguous" if second in CONFERENCE_TABLES else "intake.ambiguous_and_public"
    return InputError(Notice(code, place=table.place, first=first, second=second))


def _kinds_in(name: str) -> list[str]:
    return [kind for word in words(name) for kind in TABLES if kind in (word, f"{word}s")]


def _fields(kind: str) -> set[str]:
    return set(TABLES[kind].record.model_fields)


def _best(kinds: list[str], table: Outline) -> list[str]:
    """Keep the kinds that read the most of the table's columns."""
    read = {kind: len(_fields(kind) & set(table.columns)) for kind in kinds}
    if "reviewers" in read and _OF_A_PERSON & (given := table.read_as["reviewers"].given):
        read["reviewers"] = len(_fields("reviewers") & given)
    return [kind for kind in kinds if read[kind] == max(read.values())]
