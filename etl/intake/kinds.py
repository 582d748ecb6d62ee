"""Decide which kind of table each of a load's tables is.

A submission that is taken for a paper is shown to everyone, so a conference's load refuses any doubt.

Without `--conference`, the name of the file or sheet tells the kind, or else its columns do. With it:

- A table of titles is `submissions`, and a table of people is `reviewers`, whatever they are called.
- A table with a paper and a reviewer in each row is `bids` or `conflicts`, by the column `bid` or `reason`,
  or else by its name.
- A database's export is literature. Beside a table of submissions, so is a table with DOIs, venues or several
  years, or one that is named `papers`.
- A table with columns that only one kind has, such as a lab's `members`, is of that kind.
- Papers in a table named `reviewer_archives`, as an export writes it, go to the conference's archive.

`--kind` overrules this for each table that can be of that kind. Another table keeps its own kind if that is
certain, and otherwise the load is refused.
"""

from collections.abc import Sequence
from functools import reduce
from shlex import quote

from collegium.errors import InputError
from collegium.etl.intake.choices import about_overlooked
from collegium.etl.intake.outlines import MARKS, Outline, TableError, kinds_in
from collegium.etl.readers.tables import column_values
from collegium.notices import Notice, some, warn
from collegium.tables.declarations import CONFERENCE_TABLES, TABLES

Kinds = dict[tuple[str, str], str]  # by each table's key


def kind_of(table: Outline, *, conference: bool = False) -> str:
    """Decide a kind by the name or else by the columns. A conference's load asks only for the rest."""
    if kind := table.stated or table.named:
        return kind
    if table.shapes == ["submissions"] and table.speaks_of_submissions:
        return "submissions"  # though a column such as `year` makes it fit papers better
    best = table.best([kind for kind in TABLES if table.resembles(kind)])
    for name in table.names:
        # A longer name, such as "lab outputs 2024", must agree with the columns.
        if agreed := [kind for kind in kinds_in(name) if kind in best]:
            return agreed[-1]
    likely = [kind for kind in best if kind not in CONFERENCE_TABLES] or best
    if len(likely) == 1:
        return likely[0]
    if likely:
        kinds = reduce(lambda first, second: Notice("intake.and", first=first, second=second), likely)
        raise InputError(Notice("intake.columns_fit_several", columns=some(table.headers, 12), kinds=kinds))
    raise InputError(_why_none(table, conference))


def require_read(table: Outline, kind: str) -> None:
    """Refuse a table that lacks a required column, or would lose its authors, years or venues."""
    if table.stated:
        return
    columns = table.read_as[kind]
    if len(table.headers) == 1 and column_values.are_tagged_lines(table.samples[table.headers[0]]):
        raise InputError(Notice("sources.unknown_format"))
    if kind == "papers" and table.patent_signs:
        raise InputError(Notice("intake.patents_as_papers", signs=some(table.patent_signs)))
    if columns.missing:
        raise InputError(_lacking(table, kind, "intake.needs_column"))
    if columns.overlooked:
        raise InputError(about_overlooked(columns.overlooked))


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
    named = table.named if table.named in MARKS and table.fits(table.named) else None
    if not table.shapes:
        if table.named in CONFERENCE_TABLES:
            return table.named
        if table.resembles("demands") and not (named or table.marked):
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
    return kind in table.shapes if kind in CONFERENCE_TABLES else table.resembles(kind)


def _other_kind(table: Outline, asked: str, conference: bool) -> str:
    """Decide the kind of a table that cannot be of the kind `asked`, or refuse it if there is doubt."""
    shape = _shape(table) if conference and not table.stated and not table.marked else None
    if shape and (table.named not in MARKS or table.is_clearly(shape)):
        _require_columns(table, shape)
        return shape
    own = table.stated or table.named
    if not own or (own == "papers" and asked == "submissions"):
        raise InputError(Notice("intake.not_as_asked", place=table.place, asked=asked))
    return own


def _require_columns(table: Outline, kind: str) -> None:
    try:
        require_read(table, kind)
    except InputError as error:
        raise TableError(table, kind, Notice("intake.nothing_loaded", cause=error)) from None


def _why_none(table: Outline, conference: bool) -> Notice:
    if not table.is_tabular:
        return Notice("sources.unknown_format")
    if table.fits(kind := table.closest(conference=conference)):
        return Notice("intake.columns_fit_barely", columns=some(table.headers, 12), kind=kind)
    return _lacking(table, kind, "intake.needs_column" if table.patent_signs else "intake.columns_fit_none")


def _lacking(table: Outline, kind: str, code: str) -> Notice:
    """Say what is missing, with all else that would refuse the table once that is mended."""
    columns = table.read_as[kind]
    lacks = Notice(code, kind=kind, missing=some(columns.missing), columns=some(table.headers, 12))
    titles = columns.venue_titles if "title" in columns.missing else []
    venues = [Notice("intake.title_of_venue", header=header) for header in titles]
    choices = [f"{column}={header}" for column, header in table.guesses(kind).items()]
    mends = [
        Notice("intake.choose_column", column=choice.partition("=")[0], choice=quote(choice))
        for choice in choices
    ]
    return about_overlooked(columns.overlooked, lacks, *venues, *mends)


def _ambiguous(table: Outline, first: str, second: str) -> InputError:
    code = "intake.ambiguous" if second in CONFERENCE_TABLES else "intake.ambiguous_and_public"
    return TableError(table, first, Notice(code, first=first, second=second))
