"""Find the records of one load that give one id to different things."""

from array import array
from collections import defaultdict

from collegium.etl.intake.rows import ReadRecord
from collegium.etl.readers.cleaning.awards import is_listed_yearly
from collegium.notices import Notice
from collegium.tables.declarations import CONFERENCE_TABLES
from collegium.tables.records import Record

Place = tuple[str, int]  # a file and a line


class Repeats:
    def __init__(self) -> None:
        self._seen: dict[str, dict[str, tuple[str, int, bytes]]] = defaultdict(dict)

    def clash(self, kind: str, entry: ReadRecord) -> Place | None:
        """Give the place of an earlier record that has this one's id and other values."""
        record, seen = entry.record, self._seen[kind]
        content = _content(record)
        file, line, earlier = seen.setdefault(record.key, (entry.file, entry.line, content))
        if content == earlier or (kind == "outputs" and is_listed_yearly(record.key)):
            return None
        if file == entry.file:
            return file, line
        if not (kind in CONFERENCE_TABLES or getattr(record, "id", None)):
            # Sources can differ on a venue or a patent, whose key is nobody's own id.
            seen[record.key] = entry.file, entry.line, content
            return None
        # Another file can have more columns for the same record.
        pairs = list(zip(array("I", earlier), array("I", content), strict=True))
        if any(old and new and old != new for old, new in pairs):
            return file, line
        seen[record.key] = file, line, array("I", (old or new for old, new in pairs)).tobytes()
        return None


def repeat_cause(key: str, first: Place, file: str) -> Notice:
    if first[0] == file:
        return Notice("intake.repeated", line=first[1], key=key)
    return Notice("intake.repeated_in_file", file=first[0], line=first[1], key=key)


def _content(record: Record) -> bytes:
    """Hash each value, with 0 for none. The values of millions of records would not fit in memory."""
    values = (value for name, value in record if name != "lab")  # several labs can list one output
    hashes = (0 if value in (None, [], ()) else hash(str(value)) & 0xFFFFFFFF or 1 for value in values)
    return array("I", hashes).tobytes()
