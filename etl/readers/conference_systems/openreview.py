"""Read OpenReview's notes (submissions and reviewers' archives), its edges, and the files of its matcher."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import chain, islice

from collegium.errors import InputError
from collegium.etl.readers.conference_systems.export import (
    BID_WORDS,
    RowReader,
    SystemExport,
    SystemTable,
    Values,
)
from collegium.etl.readers.conference_systems.layouts import Layout
from collegium.etl.readers.conference_systems.notation import items, why_gone, with_author
from collegium.etl.readers.source import Row, Source
from collegium.etl.readers.tables.json_records import document_rows, file_rows, members, named_lists
from collegium.notices import Notice
from collegium.tables.bylines import person_fields
from collegium.tables.records import Person
from collegium.text import fold

NAME = "OpenReview"

_BY_ID = re.compile(r'\s*\{\s*"[^"]*"\s*:\s*\{')
_ANSWER = re.compile(r'\s*\{\s*"(notes|edges|count)"')
_AREAS = ("primary_area", "subject_areas", "secondary_subject_areas", "keywords")
_LAST_DATE = 4e12  # in milliseconds


def content_of(note: object) -> Values:
    content = note.get("content") if isinstance(note, dict) else None
    if not isinstance(content, dict):
        raise InputError(Notice("conference_systems.no_content"))
    # OpenReview's second API wraps each field in {"value": ...}.
    return {name: field.get("value") if isinstance(field, dict) else field for name, field in content.items()}


def text_of(content: Values) -> Values:
    """A note with only an abstract has that as its title."""
    title, abstract = content.get("title"), content.get("abstract")
    return {"title": title or abstract, "abstract": title and abstract}


def _submission(export: SystemExport, note: Values) -> None:
    content = content_of(note)
    if why := "deleted" if note["ddate"] else why_gone(content.get("venueid")):
        export.leave_out("submissions", str(note["id"]), why)
        return
    areas = list(dict.fromkeys(area for field in _AREAS for area in _texts(content.get(field))))
    people = {"authors": _authors(content), "domains": _domains(content)}
    export.add("submissions", id=note["id"], areas=areas, **people, **text_of(content))


def _reviewer(export: SystemExport, row: Values) -> None:
    who = _profile(row["id"])
    export.add("reviewers", id=row["id"], author_id=row["id"], name=who.name, email=who.email)


def _paper(reviewer: str, export: SystemExport, note: Values) -> None:
    content = content_of(note)
    key = export.add(
        "papers",
        id=note["id"],
        authors=_authors(content),
        keywords=_texts(content.get("keywords")),
        year=content.get("year") or _year(note["pdate"] or note["cdate"]),
        **text_of(content),
    )
    export.credit(key, _profile(reviewer).model_copy(update={"id": reviewer}))


def _year(date: object) -> int | None:
    if isinstance(date, int | float) and 0 < date < _LAST_DATE:
        return datetime.fromtimestamp(date / 1000, UTC).year
    return None


def _texts(value: object) -> list[str]:
    return [str(item) for item in value if item] if isinstance(value, list) else items(str(value or ""), ";,")


def _profile(key: str, name: str = "") -> Person:
    """A key such as "~Ann_Lee1" names a profile. Someone without one goes by their address."""
    if key.startswith("~"):
        spelled = key[1:].rstrip("0123456789").replace("_", " ")
        return Person.parse({"id": key, "name": name or spelled or key})
    return Person.parse({"name": name or key, "email": key.lower() if "@" in key else None})


def _authors(content: Values) -> list[Person]:
    listed = [author for author in _listed_authors(content) if author.get("name") != "Anonymous"]
    keys = _texts(content.get("authorids"))
    if len(listed) == len(keys):
        return list(map(_author, listed, keys))
    byline = [_author(author) for author in listed]
    for key in keys:
        if key.startswith("~") or "@" in key:
            byline = with_author(byline, _profile(key))
    return byline


def _listed_authors(content: Values) -> list[Values]:
    """Authors are names or, in newer venues, objects such as {"fullname", "username", "institutions"}."""
    given = content.get("authors")
    listed = given if isinstance(given, list) else [given] if isinstance(given, dict) else _texts(given)
    return [person_fields(entry) if isinstance(entry, dict) else {"name": entry} for entry in listed if entry]


def _author(fields: Values, key: str = "") -> Person:
    key = key or str(fields.get("username") or fields.get("id") or fields.get("email") or "")
    profile = _profile(key, fields.get("name") or "")
    more = {name: fields[name] for name in ("email", "orcid", "affiliations") if fields.get(name)}
    return Person.parse(dict(profile) | more) if more else profile


def _domains(content: Values) -> list[object]:
    """Give the domains of the authors' institutions, by which OpenReview itself finds conflicts."""
    lists = (author.get("affiliations") for author in _listed_authors(content))
    places = (place for listed in lists if isinstance(listed, list) for place in listed)
    return [place.get("domain") for place in places if isinstance(place, dict)]


def _constraint(export: SystemExport, row: Values) -> None:
    if not (value := re.fullmatch(r"\+?(-1|0|1)(?:\.0+)?", fold(row["constraint"]))):
        raise InputError(Notice("conference_systems.bad_constraint", text=row["constraint"][:60]))
    if value[1] == "-1":
        export.conflict(row["paper"], row["reviewer"])
    elif value[1] == "1":
        export.note(Notice("conference_systems.forced_pairs"), f"{row['paper']} / {row['reviewer']}")


def _quota(export: SystemExport, row: Values) -> None:
    if row["quota"] in ("", None):
        raise InputError(Notice("cells.missing", column="quota"))
    export.extend("reviewers", row["reviewer"], max_load=row["quota"])


def _bid(export: SystemExport, row: Values) -> None:
    export.bid(row["paper"], row["reviewer"], row["bid"])


def _tag(export: SystemExport, tag: Values) -> None:
    export.bid(tag["forum"], tag["signature"], str(tag["tag"]))


def _edge(export: SystemExport, edge: Values) -> None:
    kind = str(edge["invitation"]).rpartition("/")[2]
    if edge["ddate"]:
        export.note(Notice("conference_systems.left_out", why="deleted"), f"{edge['head']} / {edge['tail']}")
    elif kind.endswith("Bid"):
        export.bid(edge["head"], edge["tail"], str(edge["label"]))
    elif kind.endswith("Conflict"):
        export.conflict(edge["head"], edge["tail"])
    elif kind == "Custom_Max_Papers":
        _quota(export, {"reviewer": str(edge["tail"]), "quota": edge["weight"]})
    elif kind:
        export.note(Notice("conference_systems.unread_edges"), kind)
    else:
        raise InputError(Notice("cells.missing", column="invitation"))


_NUMBER = r"[-+]?[\d.]+(e[-+]?\d+)?"

LAYOUTS = [
    Layout(
        "paper reviewer constraint", _constraint, named="constraint|conflict", shape=r".+,.+,\W?[01][.0]*"
    ),
    Layout("paper reviewer bid", _bid, named=r"\bbids?\b", shape=rf"(?i).+,.+,({BID_WORDS}|{_NUMBER})"),
    Layout("reviewer quota", _quota, named="quota|max papers", shape=rf"[^,]+,{_NUMBER}"),
    Layout("reviewer quota", _quota, besides=""),
    Layout("paper reviewer score", None, named="score|affinit", shape=rf".+,.+,{_NUMBER}"),
]
_BY_FIELDS: dict[frozenset[str], RowReader | None] = {
    frozenset({"head", "tail", "invitation"}): _edge,
    frozenset({"forum", "signature", "tag"}): _tag,
    frozenset({"submission_count", "archive_counts"}): None,
}


def json_parts(source: Source) -> list[SystemTable]:
    rest = _document_rows(source) if source.suffix == ".json" else file_rows(source)
    top = list(islice(rest, 10))
    rows = chain(top, rest)
    notes = any(isinstance(row.values.get("content"), dict) and "title" not in row.values for row in top)
    archive = source.stem.startswith("~") or source.path.absolute().parent.name.lower() == "archives"
    if archive and (notes or not any(row.values for row in top)):
        reviewer = SystemTable(NAME, source, [Row(1, {"id": source.stem})], _reviewer)
        return [reviewer, SystemTable(NAME, source, rows, partial(_paper, source.stem))]
    if notes:
        return [SystemTable(NAME, source, rows, _submission)]
    for fields, reader in _BY_FIELDS.items():
        if any(fields <= row.values.keys() for row in top):
            return [SystemTable(NAME, source, rows, reader)]
    return []


def _document_rows(source: Source) -> Iterator[Row]:
    """Read a list, an answer of the API, or an object that holds each note under its id."""
    top = source.top()
    text = source.text() if _ANSWER.match(top) or _BY_ID.match(top) else ""
    if _ANSWER.match(text) and (lists := named_lists(text, ("notes", "edges"))):
        yield from chain(*lists.values())
    elif _BY_ID.match(text) and '"content"' in text:
        for member in members(text):
            if isinstance(member, Row):
                yield member
            else:
                line, key, note = member
                row = next(document_rows(f"[{note}]"))
                yield replace(row, line=line, values=row.values | {"id": key})
    else:
        yield from file_rows(source)
