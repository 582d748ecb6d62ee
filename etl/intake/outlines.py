"""What a table's name, headers and first rows say of its kind."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from collegium.errors import InputError
from collegium.etl.intake.rows import place
from collegium.etl.readers.source import Row, Source, Table
from collegium.etl.readers.tables import column_values
from collegium.etl.readers.tables.column_mapping import Choice, Columns, choosable, chosen, samples
from collegium.etl.readers.tables.column_values import Sample
from collegium.etl.readers.tables.columns import column_name
from collegium.notices import Notice
from collegium.reports.loads import ColumnPreview, Problem, TablePreview
from collegium.tables.declarations import CONFERENCE_TABLES, TABLES
from collegium.text import fold, words

COLUMNS_SHOWN, VALUES_SHOWN, CHARACTERS_SHOWN = 200, 3, 80

MARKS = {name: table.marks for name, table in TABLES.items() if table.marks}
_OF_A_PERSON = {"email", "orcid", "last", "author_id", "seniority", "min_load", "max_load", "collaborators"}
_HINTS = {
    "bids": r"\bbid|\bpref|意向|意愿",
    "conflicts": r"conflict|\bcoi\b|冲突|回避",
    "submissions": r"submi[st]|abstracts|manuscripts|投稿|稿件|来稿|摘要",
    "reviewers": r"reviewer|referee|committee|\bt?pc\b|审稿|评审|专家|委员",
}
_OF_PATENTS = re.compile(
    "patent|invent|assignee|applica|priority|filing|legal|专利|发明|申请|公[开告]号|法律"
)
_NAMED_PATENTS = re.compile(
    r"(?:(?:our|my|all|list of|granted) )?patents?(?: list| export)?[\d ]*|.*专利(?:清单|列表|汇总)?表?[\d ]*"
)
_NO_WORKS = ("venues", "institutions", "labs", "reviewers")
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
    headers: list[str]
    top: list[Row]
    stated: str | None  # the kind that the format itself states, as a database's export does
    choices: Sequence[Choice]

    @classmethod
    def of(
        cls, source: Source, table: Table, top: Sequence[Row] = (), choices: Sequence[Choice] = ()
    ) -> Self:
        stated = table.name if not table.plain and table.name in TABLES else None
        return cls(
            place(source, table),
            (table.name, source.stem),
            table.columns,
            [] if stated else list(top),
            stated,
            choices,
        )

    @property
    def key(self) -> tuple[str, str]:
        """The place alone is no key, since one export can hold both papers and patents."""
        return self.place, self.names[0]

    @cached_property
    def samples(self) -> dict[str, Sample]:
        return samples(self.headers, self.top)

    @cached_property
    def columns(self) -> list[str]:
        """What each header stands for in any kind of table."""
        said = chosen(self.headers, self.choices)
        return [said.get(header) or column_name(header) for header in self.headers]

    @property
    def is_tabular(self) -> bool:
        """Any text can be taken for a table of one column, or for one whose rows do not fit its header."""
        return len(self.headers) > 1 and 2 * sum(bool(row.error) for row in self.top) <= len(self.top)

    @cached_property
    def read_as(self) -> dict[str, Columns]:
        return {
            kind: Columns(self.samples, table.record, kind, self.choices) for kind, table in TABLES.items()
        }

    def fits(self, kind: str) -> bool:
        return not self.read_as[kind].missing

    def resembles(self, kind: str) -> bool:
        """Whether it fits for a good reason. "Journal" names a venue, but also stands in tables of papers."""
        columns = self.read_as[kind]
        if columns.missing:
            return False
        papers, required = self.read_as["papers"], columns.record.required_columns()
        if kind in _NO_WORKS and papers.sample("authors"):
            return False
        if self.patent_signs:
            return kind in ("patents", "outputs")
        if kind in CONFERENCE_TABLES:
            return True
        if kind == "papers":  # unless it is a list of journals that calls their names "Title"
            same = papers.headers("title") == self.read_as["venues"].headers("name")
            return "year" in papers.given or not (same and self.resembles("venues"))
        if kind != "patents" and set(required) <= set(self.columns):
            return True
        if kind in _NO_WORKS and self._is_of_works:
            return False
        if kind != "patents" and not columns.given.isdisjoint(MARKS[kind]):
            return True
        return not columns.unread and columns.headers("name") != (papers.headers("title") or None)

    @property
    def _is_of_works(self) -> bool:
        given = self.read_as["papers"].given
        return {"title", "venue"} <= given or bool(given & {"authors", "doi"}) or "abstract" in self.columns

    @cached_property
    def patent_signs(self) -> list[str]:
        """The headers, or else the name, which show that most of its rows are patents."""
        patents, papers, rows = self.read_as["patents"], self.read_as["papers"], len(self.top)
        headers = [header for header in self.headers if header not in papers.chosen]
        signs = [
            header
            for header in headers
            if column_values.are_patents(self.samples[header], rows)
            or (
                _OF_PATENTS.search(fold(header))
                and header in patents.read
                and 2 * len(self.samples[header]) > rows
            )
        ]
        if signs or papers.sample("doi") or papers.sample("venue"):
            return signs
        return [name for name in self.names if _NAMED_PATENTS.fullmatch(" ".join(words(name)))][:1]

    def cells(self, column: str) -> list[str]:
        named = (header for header, name in zip(self.headers, self.columns, strict=True) if name == column)
        return [cell for header in named for cell in self.samples[header]]

    @cached_property
    def named(self) -> str | None:
        """The kind that the whole name spells, as in papers.csv or papers-2019.csv."""
        for name in self.names:
            # An outputs table that lists only patents is often called so.
            if len(said := [word for word in words(name) if not word.isdigit()]) == 1:
                kind = next(iter(kinds_in(said[0])), None)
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
        found = [kind for kind, marks in MARKS.items() if any(map(self.cells, marks))]
        if len(set(self.cells("year"))) > 1:
            found.append("papers")
        return self.best([kind for kind in MARKS if kind in found and self.resembles(kind)])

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

    @property
    def speaks_of_submissions(self) -> bool:
        """Whether its name does, or a header such as "Submission ID" in a table of no published work."""
        headers = fold(" ".join(map(" ".join, map(self.read_as["submissions"].headers, ("id", "title")))))
        by_header = re.search("submission|投稿|稿件|稿号", headers) and not self.marked
        return "submissions" in kinds_in(" ".join(self.names)) or bool(by_header)

    def best(self, kinds: Sequence[str]) -> list[str]:
        """Keep the kinds that read the most of its columns. A column's own name counts double."""

        def score(kind: str) -> int:
            given, own = _fields(kind) & self.read_as[kind].given, _fields(kind) & set(self.columns)
            if kind == "reviewers" and _OF_A_PERSON & self.read_as[kind].given:
                return 2 * len(given)
            return len(own) + len(own if kind in CONFERENCE_TABLES else given)

        return [kind for kind in kinds if score(kind) == max(map(score, kinds))]

    def closest(self, *, conference: bool) -> str:
        """The kind that it most likely is, though it fits none."""
        if self.patent_signs:
            return "patents"
        kinds = [kind for kind in TABLES if (kind in CONFERENCE_TABLES) == conference]
        if self._is_of_works or any(
            unread.column == "authors" for unread in self.read_as["papers"].overlooked
        ):
            return kinds[0]
        return max(kinds, key=lambda kind: len(self.read_as[kind].given))

    def guesses(self, kind: str) -> dict[str, str]:
        """For each missing column, the header whose values make it likely, or else a blank to fill in."""
        columns = self.read_as[kind]
        free = [
            header
            for header in columns.unread
            if header not in (unread.header for unread in columns.overlooked)
        ]
        found = {}
        for column in columns.missing:
            likely = [header for header in free if column_values.could_be(column, self.samples[header])]
            found[column] = likely[0] if len(likely) == 1 else "HEADER"
        return found

    def preview(self, kind: str, *, decided: bool = True) -> TablePreview:
        def column(header: str) -> ColumnPreview:
            values = list(dict.fromkeys(map(_shortened, self.samples[header])))[:VALUES_SHOWN]
            return ColumnPreview(header, self.read_as[kind].column_of(header), values)

        required = (
            [] if decided else [name for table in TABLES.values() for name in table.record.required_columns()]
        )
        fields = list(dict.fromkeys([*choosable(kind), *required]))
        shown = [*map(column, self.headers[:COLUMNS_SHOWN])]
        return TablePreview(self.place, kind if decided else None, fields, shown)


class TableError(InputError):
    """A table that refuses its whole load. `kind` is what it is, or is most like."""

    def __init__(self, table: Outline, kind: str, cause: Notice) -> None:
        self.table, self.kind, self.problem = table, kind, Problem(table.place, None, cause)
        super().__init__(self.problem.notice)


def kinds_in(name: str) -> list[str]:
    return [kind for word in words(name) for kind in TABLES if kind in (word, f"{word}s")]


def _fields(kind: str) -> set[str]:
    return set(TABLES[kind].record.model_fields)


def _shortened(cell: str) -> str:
    return cell if len(cell) <= CHARACTERS_SHOWN else f"{cell[:CHARACTERS_SHOWN]}…"
