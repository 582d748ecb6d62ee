"""Gather what the files of an export say, in any order, and join it into the product's records.

Keep the files' names, since some have no header and only the name tells what they are. Lists of authors,
topics, users, quotas and profiles add to the submissions and reviewers of the same load, or of an earlier
one. CMT and OpenReview list each role and track apart, so such a list leaves a member their other roles and
tracks. The product's own tables can stand beside an export, and their `role` and `tracks` replace all others.

Withdrawn, deleted, desk-rejected and unfinished submissions are left out, with a warning. A second load adds
and updates, and withdraws what the export marks as withdrawn. What is merely absent from it stays, and no
load takes back a conflict.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from collegium.errors import InputError
from collegium.etl.intake.lost_cells import LostCells
from collegium.etl.intake.repeats import repeat_cause
from collegium.etl.intake.rows import ReadRecord
from collegium.etl.readers.conference_systems.details import (
    DetailedTable,
    Earlier,
    Entries,
    add_profiles,
    keep_other_posts,
    merged,
)
from collegium.etl.readers.conference_systems.notation import why_gone, with_author
from collegium.etl.readers.conference_systems.profiles import MemberProfile
from collegium.etl.readers.conference_systems.tracks import Tracks
from collegium.etl.readers.source import Row, Source
from collegium.etl.resolve.authors.names import parse_name
from collegium.notices import Notice, some, warn
from collegium.reports.loads import Problem, by_cause, said_once
from collegium.tables.declarations import ARCHIVES, LOADED_TABLES
from collegium.tables.fields import Person
from collegium.tables.records import Conflict, Pair, Record, Reviewer, Submission
from collegium.tables.typed_names import unnamed
from collegium.text import fold, slug, tidy

Values = dict[str, Any]
RowReader = Callable[["SystemExport", Values], None]

# The required field for which a side file's row has a stand-in, so that it is checked on its own line.
_REQUIRED = {"submissions": "title", "reviewers": "name"}

BID_WORDS = "yes|maybe|no|eager|willing|in a pinch|not willing|very high|high|neutral|low|very low"
_BID = re.compile(rf"(?:\d ?- ?)?({BID_WORDS})|\+?(-?\d+(?:\.\d+)?)")
_NO_BID = re.compile(r"not entered|no bid")


@dataclass(frozen=True)
class SystemTable:
    """A file or a sheet of an export. If it has no reader, nothing in it is used."""

    system: str
    source: Source
    rows: Iterable[Row]
    reader: RowReader | None
    sheet: str | None = None

    @property
    def place(self) -> str:
        file = self.source.name
        return Notice("intake.sheet", file=file, sheet=self.sheet) if self.sheet else file


class SystemExport:
    """`read` gives each row to its system's reader, which calls the methods from `add` to `note`."""

    def __init__(self) -> None:
        self.system: str | None = None  # whose submissions these are, and so where an assignment goes
        self.rejected: list[Problem] = []
        self.tracks = Tracks()
        self.table: SystemTable  # the one that is being read
        self.pins: list[ReadRecord] = []
        self.listed_apart: set[str] = set()  # the reviewers on a list of one role or track
        self.left_out: dict[str, set[str]] = defaultdict(set)
        self._entries: dict[str, dict[str, ReadRecord]] = defaultdict(dict)
        self._details: dict[str, list[tuple[ReadRecord, bool]]] = defaultdict(list)
        self._credits: list[tuple[str, Person]] = []
        self._counted: dict[str, str] = {}
        self._notes: dict[tuple[str, Notice], dict[str, None]] = defaultdict(dict)
        self._file, self._line = "", 0

    def read(self, part: SystemTable) -> None:
        if not part.reader:
            warn(Notice("conference_systems.passed_over", place=part.place, system=part.system))
            return
        self.table, self._file, self._line = part, part.place, 0
        lost, submitted = LostCells(part.place), len(self._entries["submissions"])
        for row in part.rows:
            self._line = row.line
            try:
                if row.error:
                    raise InputError(row.error)
                with lost.at(row.line):
                    part.reader(self, defaultdict(str, row.values))
            except InputError as error:
                self.rejected.append(Problem(self._file, self._line, error.notice))
        lost.warn()
        if len(self._entries["submissions"]) > submitted:
            self.system = part.system.lower()
        if not self._line:
            warn(Notice("conference_systems.no_rows", place=part.place))

    def add(self, kind: str, **values: Any) -> str:
        """Add a record and return its key. Several files can each give a part of it."""
        record = LOADED_TABLES[kind].record.parse(values)
        if known := self._entries[kind].get(record.key):
            if _disagree(known.record, record):
                if known.file == self._file or _is_another(known.record, record):
                    raise InputError(repeat_cause(record.key, (known.file, known.line), self._file))
                self.note(Notice("conference_systems.replaced", kind=kind), record.key)
            self._entries[kind][record.key] = replace(known, record=merged(known.record, record))
        else:
            self._entries[kind][record.key] = ReadRecord(self._file, self._line, record)
        return record.key

    def holds(self, kind: str) -> bool:
        return bool(self._entries[kind])

    def clash(self, kind: str, record: Record) -> tuple[str, int] | None:
        """Give the place where the export gives this record's id to another submission or person."""
        known = self._entries[kind].get(record.key)
        return (known.file, known.line) if known and _is_another(known.record, record) else None

    def bid(self, paper: str, reviewer: str, bid: str) -> None:
        if _is_conflict(text := tidy(fold(bid))):
            self.conflict(paper, reviewer)
        elif _NO_BID.fullmatch(text):
            self.note(Notice("conference_systems.no_bid"), Notice("intake.line", line=self._line))
        elif found := _BID.fullmatch(text):
            self.add("bids", paper=paper, reviewer=reviewer, bid=found[1] or found[2])
        else:
            known = [*BID_WORDS.split("|"), "conflict"]
            raise InputError(Notice("conference_systems.bad_bid", bid=bid[:60], words=known))

    def conflict(self, paper: str, reviewer: str, reason: str | None = None) -> None:
        """Several files of an export repeat a conflict. The fullest reason is kept."""
        record = Conflict.parse({"paper": paper, "reviewer": reviewer, "reason": reason})
        key = f"{record.paper} / {record.reviewer}"
        known = self._entries["conflicts"].get(key)
        if not known or len(record.reason or "") > len(known.record.reason or ""):
            self._entries["conflicts"][key] = ReadRecord(self._file, self._line, record)

    def pin(self, paper: str, reviewer: str) -> None:
        record = Pair.parse({"paper": paper, "reviewer": reviewer})
        self._entries["pins"][record.key] = ReadRecord(self._file, self._line, record)

    def profile(self, profile: MemberProfile) -> None:
        self._entries["profiles"][profile.owner.key] = ReadRecord(self._file, self._line, profile)

    def expect_conflicts(self, paper: str) -> None:
        """Note a paper whose conflicts this file only counts. Another file should name them."""
        self._counted[paper] = self._file

    def extend(self, kind: str, key: str, *, may_be_other: bool = False, **values: Any) -> None:
        """Add details to another file's record. `may_be_other` marks a list that has other people too."""
        if not key:
            raise InputError(Notice("conference_systems.names_none", what=kind[:-1]))
        record = LOADED_TABLES[kind].record.parse({"id": key, _REQUIRED[kind]: "stand-in", **values})
        self._details[kind].append((ReadRecord(self._file, self._line, record), may_be_other))

    def credit(self, paper: str, author: Person) -> None:
        """Make someone an author of a paper, whether or not its byline names them."""
        self._credits.append((paper, author))

    def leave_out(self, kind: str, key: str, why: str) -> None:
        self.left_out[kind].add(key.lower())
        self.note(Notice("conference_systems.left_out", why=why), key)

    def is_gone(self, entry: ReadRecord, status: object) -> bool:
        """Leave out a submission of a chair's own table, if its status says so."""
        if why := why_gone(status):
            self._file = entry.file
            self.leave_out("submissions", entry.record.key, why)
        return bool(why)

    def note(self, what: Notice, which: str) -> None:
        """Collect a warning. `complete` gives one for each file and `what`, with a count and examples."""
        self._notes[self._file, what][which] = None

    def join(self, entries: Entries) -> None:
        """Add the records to `entries`. Those already there, from other tables, are merged and prevail."""
        for kind in _REQUIRED:
            exported = self._entries[kind]
            for index, own in enumerate(entries[kind]):
                if same := exported.pop(own.record.key, None):
                    # Other lists grow, but a chair who gives a role or tracks means those alone.
                    told = {name: value for name, value in own.record if name in ("role", "tracks") and value}
                    record = merged(same.record, own.record).model_copy(update=told)
                    entries[kind][index] = replace(own, record=record)
                    self.listed_apart -= {record.key} if told else set()
            entries[kind] += exported.values()
            self.left_out[kind] -= {entry.record.key.lower() for entry in entries[kind]}
        entries[ARCHIVES.name] += self._published({entry.record.key for entry in entries["submissions"]})
        self._join_pairs(entries)

    def complete(self, entries: Entries, earlier: Earlier) -> None:
        """After `join`, add the details, which can also be about what the conference already has."""
        self.tracks.settle(
            entries["submissions"],
            entries["reviewers"],
            lambda: (dict(paper)["track"] for paper in earlier("submissions")),
        )
        if self.listed_apart:
            keep_other_posts(entries["reviewers"], self.listed_apart, earlier)
        tables = {kind: DetailedTable(kind, entries, earlier) for kind in _REQUIRED}
        called = self._add_profiles(entries, tables) if self._entries["profiles"] else str
        for kind, table in tables.items():
            self._add_details(kind, table, called)
        _name_addresses(entries["submissions"], entries["reviewers"])
        for (file, what), which in self._notes.items():
            warn(
                Notice("conference_systems.noted", file=file, what=what, count=len(which), which=some(which))
            )

    def _published(self, submitted: set[str]) -> Iterable[ReadRecord]:
        """An archive can hold its owner's submissions, which give a conflict, and no expertise."""
        papers = self._entries[ARCHIVES.name]
        for key, author in self._credits:
            entry = papers[key]
            update = {"id": key, "authors": with_author(entry.record.authors, author)}
            papers[key] = replace(entry, record=entry.record.model_copy(update=update))
            if key in submitted:
                self._file, self._line = entry.file, entry.line
                self.conflict(key, author.id or author.name, Notice("conflicts.declared_as", detail="author"))
        for key in [key for key in papers if key in submitted or key.lower() in self.left_out["submissions"]]:
            self._file = papers.pop(key).file
            self.note(Notice("conference_systems.left_out", why="not public"), key)
        return papers.values()

    def _add_profiles(self, entries: Entries, tables: dict[str, DetailedTable]) -> Callable[[str], str]:
        """Return what gives a reviewer's id for any of their aliases."""
        profiles, unused = add_profiles(self._entries["profiles"], tables["submissions"], tables["reviewers"])
        for entry in unused:
            self._file = entry.file
            self.note(Notice("conference_systems.unused_profiles"), entry.record.owner.key)
        for pairs in (entries["bids"], entries["conflicts"], self.pins):
            for index, entry in enumerate(pairs):
                if (reviewer := profiles.reviewer_called(entry.record.reviewer)) != entry.record.reviewer:
                    pairs[index] = replace(
                        entry, record=entry.record.model_copy(update={"reviewer": reviewer})
                    )
        return profiles.reviewer_called

    def _add_details(self, kind: str, table: DetailedTable, called: Callable[[str], str]) -> None:
        joined: dict[str, ReadRecord] = {}
        unmatched = []
        for detail, may_be_other in self._details[kind]:
            self._file, key = detail.file, detail.record.key
            if len(found := table.find(called(key))) == 1:
                required = {_REQUIRED[kind]: getattr(table.records[found[0]], _REQUIRED[kind])}
                record = detail.record.model_copy(update={"id": found[0], **required})
                known = joined.get(found[0], replace(detail, record=record))
                if _disagree(known.record, record):
                    self.note(Notice("conference_systems.replaced", kind=kind), key)
                joined[found[0]] = replace(known, record=merged(known.record, record, extending="authors"))
            elif may_be_other and table.records and not found:
                self.note(Notice("conference_systems.left_out", why="not on the committee"), key)
            elif key.lower() not in self.left_out[kind]:
                unmatched.append(detail.problem(_unmatched(kind, key, len(found), bool(table.records))))
        self.rejected += map(said_once, by_cause(unmatched))
        for key, detail in joined.items():
            table.amend(key, detail)

    def _join_pairs(self, entries: Entries) -> None:
        own_bids, entries["bids"] = entries["bids"], self._pairs("bids")
        entries["conflicts"] += self._pairs("conflicts")
        self.pins = self._pairs("pins")
        for entry in own_bids:
            if _is_conflict((bid := entry.record).bid or ""):
                conflict = Conflict(paper=bid.paper, reviewer=bid.reviewer)
                entries["conflicts"].append(replace(entry, record=conflict))
            else:
                entries["bids"].append(entry)
        named = {entry.record.paper for entry in entries["conflicts"]}
        for paper, file in self._counted.items():
            if paper not in named:
                self._file = file
                self.note(Notice("conference_systems.unnamed_conflicts"), paper)

    def _pairs(self, kind: str) -> list[ReadRecord]:
        kept, dropped = [], Counter[str]()
        for entry in self._entries[kind].values():
            paper, reviewer = entry.record.paper.lower(), entry.record.reviewer.lower()
            if paper in self.left_out["submissions"] or reviewer in self.left_out["reviewers"]:
                dropped[entry.file] += 1
            else:
                kept.append(entry)
        for file, count in dropped.items():
            warn(Notice("conference_systems.pairs_left_out", file=file, kind=kind, count=count))
        return kept


def _unmatched(kind: str, key: str, matches: int, has_table: bool) -> Notice:
    if matches:
        return Notice("conference_systems.several_known_as", count=matches, kind=kind, key=key)
    code = "conference_systems.none_known_as" if has_table else "conference_systems.table_absent"
    return Notice(code, kind=kind, key=key)


def _name_addresses(submissions: list[ReadRecord], reviewers: list[ReadRecord]) -> None:
    """People are matched by name, so an author known only by a reviewer's address takes that name."""
    people = {unnamed(entry.record.email): entry.record.person for entry in reviewers if entry.record.email}
    for index, entry in enumerate(submissions):
        authors = [people.get(author.name, author) for author in entry.record.authors]
        submissions[index] = replace(entry, record=entry.record.model_copy(update={"authors": authors}))


def _is_conflict(bid: str) -> bool:
    return bid.lower().startswith("conflict")


def _disagree(first: Record, second: Record) -> bool:
    return any(
        old != new and None not in (old, new) and not isinstance(old, list)
        for (_, old), (_, new) in zip(first, second, strict=True)
    )


def _is_another(first: Record, second: Record) -> bool:
    """Two files can describe one entity differently, but they do not give it two titles or two names."""
    if isinstance(first, Submission) and isinstance(second, Submission):
        return slug(first.title) != slug(second.title)
    if isinstance(first, Reviewer) and isinstance(second, Reviewer):
        addresses = {email.lower() for email in (first.email, second.email) if email}
        return len(addresses) > 1 and not parse_name(first.name).fits(parse_name(second.name))
    return False
