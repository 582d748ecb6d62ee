"""Add what side files say, such as topics, quotas and profiles, to the submissions and reviewers.

Those can be in the same load or in an earlier one. For an earlier one, this load gets a row with only the
columns that it changes.
"""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from collegium.etl.intake.rows import ReadRecord
from collegium.etl.readers.conference_systems.profiles import Profiles
from collegium.etl.resolve.lookup import Lookup
from collegium.tables.records import Record

Entries = defaultdict[str, list[ReadRecord]]
Earlier = Callable[[str], Iterable[Record]]  # a table's rows in the conference's earlier loads


class DetailedTable:
    """A conference's submissions or reviewers, as they will be after this load."""

    def __init__(self, kind: str, entries: Entries, earlier: Earlier) -> None:
        self._kind, self._entries, self._earlier = kind, entries[kind], earlier
        self._places = {entry.record.key: place for place, entry in enumerate(self._entries)}

    @cached_property
    def records(self) -> dict[str, Any]:
        records: dict[str, Record] = {}
        for row in (*self._earlier(self._kind), *(entry.record for entry in self._entries)):
            records[row.key] = records.get(row.key, row).model_copy(update=_filled(row))
        return records

    def find(self, text: str) -> list[str]:
        return self._lookup.find(text)

    @cached_property
    def _lookup(self) -> Lookup:
        rows = [{"id": key, "email": getattr(row, "email", None)} for key, row in self.records.items()]
        return Lookup(rows)

    def amend(self, key: str, detail: ReadRecord) -> None:
        """The detail's values replace the known ones, and its lists add to them."""
        more = detail.record.model_copy(update={"id": key})
        record = self.records[key] = merged(self.records[key], more)
        update = {name: getattr(record, name) for name in _filled(more)}
        if (place := self._places.setdefault(key, len(self._entries))) == len(self._entries):
            self._entries.append(replace(detail, record=more))
        entry = self._entries[place]
        self._entries[place] = replace(entry, record=entry.record.model_copy(update=update))


def add_profiles(
    read: dict[str, ReadRecord], submissions: DetailedTable, reviewers: DetailedTable
) -> tuple[Profiles, Iterator[ReadRecord]]:
    """`read` has each profile by its id. Return them, and those that belong to no reviewer and no author."""
    profiles = Profiles((entry.record for entry in read.values()), reviewers.records.values())
    used = set[str]()
    for key, reviewer in [*reviewers.records.items()]:
        if profile := profiles.of(reviewer.person, reviewer.id):
            used.add(profile.owner.key)
            more = profiles.for_reviewer(reviewer, profile)
            reviewers.amend(key, replace(read[profile.owner.key], record=more))
    for key, submission in [*submissions.records.items()]:
        if owners := [profile.owner.key for profile in map(profiles.of, submission.authors) if profile]:
            used.update(owners)
            submissions.amend(key, replace(read[owners[0]], record=profiles.for_submission(submission)))
    return profiles, (entry for key, entry in read.items() if key not in used)


def keep_other_posts(reviewers: list[ReadRecord], listed: Container[str], earlier: Earlier) -> None:
    """Leave the `listed` members their earlier roles and tracks, unless this load lists all of those."""
    columns, before = ("role", "tracks"), DetailedTable("reviewers", defaultdict(list), earlier).records
    given = {name: {post for entry in reviewers for post in getattr(entry.record, name)} for name in columns}
    for place, entry in enumerate(reviewers):
        old = before.get(entry.record.key) if entry.record.key in listed else None
        if old and not all(given[name].issuperset(getattr(old, name)) for name in columns):
            both = {name: getattr(merged(old, entry.record), name) for name in columns}
            reviewers[place] = replace(entry, record=entry.record.model_copy(update=both))


def merged(known: Record, new: Record, *, extending: str = "") -> Record:
    """New values replace old ones and lists grow. A byline is replaced whole, unless it is `extending`."""
    update = _filled(new)
    for name, value in update.items():
        if isinstance(value, list) and (name != "authors" or name == extending):
            old = getattr(known, name)
            update[name] = old + [item for item in value if item not in old]
    return known.model_copy(update=update)


def _filled(record: Record) -> dict[str, Any]:
    return {name: value for name, value in record if value not in (None, [])}
