"""Read OpenReview's submissions, archives and groups, as JSON in the form of either API.

Save the expertise data set in one folder, with the edges and profiles that you fetch. Its submissions name no
authors, so fetch their notes too, or only OpenReview's own conflict edges will give conflicts.

- `submissions.json`, or a folder of notes, gives the submissions. The field `track` gives the track.
- `archives/~Ann_Lee1.jsonl` gives one reviewer. Their papers go to the conference's archive, which no one
  else sees. A note is left out if it is a submission, or if its `readers` lack `everyone`.
- `metadata.json` gives the reviewers who have no publications.
- A group, such as `VENUE/Reviewers`, gives its members and their role. `Econ_Reviewers` serves the one track
  with a word that begins so.
- `bids.csv` (`paper,reviewer,bid`), `constraints.csv` (`paper,reviewer,value`) and `max_papers.csv`
  (`reviewer,n`) have no header.

The export has the form that OpenReview's matcher writes, `{paper: [{"user", "aggregate_score"}]}`, with
`alternates.json` beside it. Post each pair as an assignment edge with OpenReview's Python client. Every
reviewer needs a profile id: their own id, their `author_id`, or that of a profile with their address.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import chain, islice
from pathlib import PurePath

from collegium.errors import InputError
from collegium.etl.readers.conference_systems import edges
from collegium.etl.readers.conference_systems.export import RowReader, SystemExport, SystemTable, Values
from collegium.etl.readers.conference_systems.notation import items, why_gone, with_author
from collegium.etl.readers.conference_systems.profiles import (
    MemberProfile,
    is_institution,
    is_profile,
    person_called,
)
from collegium.etl.readers.source import Row, Source
from collegium.etl.readers.tables.json_records import document_rows, file_rows, members, named_lists
from collegium.notices import Notice
from collegium.tables.bylines import person_fields
from collegium.tables.declarations import ARCHIVES
from collegium.tables.fields import Person
from collegium.text import words

NAME = "OpenReview"
LAYOUTS = edges.LAYOUTS

_BY_ID = re.compile(r'\s*\{\s*"[^"]*"\s*:\s*\{')
_LISTS = ("notes", "edges", "groupedEdges", "profiles", "groups")
_ANSWER = re.compile(rf'\s*\{{\s*"(count|{"|".join(_LISTS)})"')
_AREAS = ("primary_area", "subject_areas", "secondary_subject_areas", "keywords")
_COMMITTEE = re.compile(r"\b(reviewers?|committee|pc|(senior )?area chairs?|action editors?)\b")
# A track's group has its name in front, as in Econ_Reviewers. So do those who are called in for other tasks.
_COMMITTEE_GROUP = re.compile(
    r".+/(?:(?!Ethics|Emergency|Secondary)(?P<track>\w+?)_)??"
    r"(?P<role>Reviewers|(?:Senior_)?(?:Program_Committee|Area_Chairs)|Action_Editors)"
)
_LAST_DATE = 4e9  # in seconds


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
    track = track if isinstance(track := content.get("track"), str) else None
    export.add("submissions", id=note["id"], areas=areas, track=track, **people, **text_of(content))


def reviewers_without_archives(metadata: Values) -> list[str]:
    """The expertise data set has no file for a reviewer who has no publications."""
    counted = metadata.get("archive_counts")
    return _texts(metadata.get("no_publications")) + ([*counted] if isinstance(counted, dict) else [])


def _metadata(export: SystemExport, metadata: Values) -> None:
    for key in reviewers_without_archives(metadata):
        _reviewer(export, {"id": key})
    for address in _texts(metadata["no_profile"]):
        export.note(Notice("conference_systems.left_out", why="without a profile"), address)


def _group(export: SystemExport, group: Values) -> None:
    if not (named := _COMMITTEE_GROUP.fullmatch(str(group["id"]))):
        export.note(Notice("conference_systems.unread_groups"), str(group["id"]))
        return
    for key in _texts(group["members"]):
        if key.startswith("~") or "@" in key:  # and not a group within the group
            _reviewer(export, {"id": key}, named["role"])
            export.tracks.groups[key] += [named["track"].replace("_", " ")] if named["track"] else []


def _reviewer(export: SystemExport, row: Values, role: str | None = None) -> None:
    who = person_called(row["id"])
    key = export.add(
        "reviewers", id=row["id"], author_id=row["id"], name=who.name, email=who.email, role=role
    )
    export.listed_apart.update([key] if role else ())


def _profile(export: SystemExport, row: Values, *, role: str | None) -> None:
    if not isinstance(row["content"], dict):
        raise InputError(Notice("conference_systems.no_content"))
    export.profile(MemberProfile.parse(row["id"], row["content"]))
    if role:
        _reviewer(export, row, role)


def _paper(reviewer: str, export: SystemExport, note: Values) -> None:
    content = content_of(note)
    if isinstance(note["readers"], list) and "everyone" not in note["readers"]:
        export.note(Notice("conference_systems.left_out", why="not public"), str(note["id"]))
        return
    key = export.add(
        ARCHIVES.name,
        id=note["id"],
        authors=_authors(content),
        keywords=_texts(content.get("keywords")),
        year=content.get("year") or _year(note["pdate"] or note["cdate"]),
        **text_of(content),
    )
    export.credit(key, person_called(reviewer).model_copy(update={"id": reviewer}))


def _year(date: object) -> int | None:
    """OpenReview counts milliseconds, and some scripts count seconds."""
    if isinstance(date, int | float) and 0 < date < _LAST_DATE * 1000:
        return datetime.fromtimestamp(date if date < _LAST_DATE else date / 1000, UTC).year
    return None


def _texts(value: object) -> list[str]:
    return [str(item) for item in value if item] if isinstance(value, list) else items(str(value or ""), ";,")


def _authors(content: Values) -> list[Person]:
    listed = [author for author in _listed_authors(content) if author.get("name") != "Anonymous"]
    keys = _texts(content.get("authorids"))
    if len(listed) == len(keys):
        return list(map(_author, listed, keys))
    byline = [_author(author) for author in listed]
    for key in keys:
        if key.startswith("~") or "@" in key:
            byline = with_author(byline, person_called(key))
    return byline


def _listed_authors(content: Values) -> list[Values]:
    """Authors are names or, in newer venues, objects such as {"fullname", "username", "institutions"}."""
    given = content.get("authors")
    listed = given if isinstance(given, list) else [given] if isinstance(given, dict) else _texts(given)
    return [person_fields(entry) if isinstance(entry, dict) else {"name": entry} for entry in listed if entry]


def _author(fields: Values, key: str = "") -> Person:
    key = key or str(fields.get("username") or fields.get("id") or fields.get("email") or "")
    profile = person_called(key, fields.get("name") or "")
    more = {name: fields[name] for name in ("email", "orcid", "affiliations") if fields.get(name)}
    return Person.parse(dict(profile) | more) if more else profile


def _domains(content: Values) -> list[object]:
    """Give the domains of the authors' institutions, by which OpenReview itself finds conflicts."""
    lists = (author.get("affiliations") for author in _listed_authors(content))
    places = (place for listed in lists if isinstance(listed, list) for place in listed)
    return [place.get("domain") for place in places if isinstance(place, dict) and is_institution(place)]


def _tag(export: SystemExport, tag: Values) -> None:
    export.bid(tag["forum"], tag["signature"], str(tag["tag"]))


_BY_FIELDS: dict[frozenset[str], RowReader | None] = {
    frozenset({"forum", "signature", "tag"}): _tag,
    frozenset({"submission_count", "no_publications"}): _metadata,
    frozenset({"submission_count", "archive_counts"}): _metadata,
    frozenset({"dataset", "model_params"}): None,  # the settings that made the data set
}


def json_parts(source: Source) -> list[SystemTable]:
    rest = json_rows(source)
    top = list(islice(rest, 10))
    rows, samples = chain(top, rest), [row.values for row in top]
    if any(is_profile(values) and str(values.get("id")).startswith("~") for values in samples):
        named = _COMMITTEE.search(name := " ".join(words(source.stem)))
        role = named[0] if named and "author" not in name else None
        return [SystemTable(NAME, source, rows, partial(_profile, role=role))]
    notes = any(isinstance(values.get("content"), dict) and "title" not in values for values in samples)
    is_in_archives = PurePath(source.path.absolute(), source.member or "").parent.name.lower() == "archives"
    if (source.stem.startswith("~") or is_in_archives) and (notes or not any(samples)):
        reviewer = SystemTable(NAME, source, [Row(1, {"id": source.stem})], _reviewer)
        return [reviewer, SystemTable(NAME, source, rows, partial(_paper, source.stem))]
    if any(map(_is_group, samples)):
        return [SystemTable(NAME, source, rows, _group)]
    if notes:
        return [SystemTable(NAME, source, rows, _submission)]
    if any(map(edges.is_edge, samples)) or (not top and _ANSWER.match(source.top())):
        return [SystemTable(NAME, source, edges.ungrouped(rows), partial(edges.read_edge, source.stem))]
    for fields, reader in _BY_FIELDS.items():
        if any(fields <= values.keys() for values in samples):
            return [SystemTable(NAME, source, rows, reader)]
    return []


def _is_group(values: Values) -> bool:
    is_named = "name" not in values and _COMMITTEE_GROUP.fullmatch(str(values.get("id")))
    return isinstance(values.get("members"), list) and bool(is_named or "signatories" in values)


def json_rows(source: Source) -> Iterator[Row]:
    """Read JSON Lines, a list, an answer of the API, or an object that holds each note under its id."""
    top = source.top() if source.suffix == ".json" else ""
    text = source.text() if _ANSWER.match(top) or _BY_ID.match(top) else ""
    if _ANSWER.match(text) and (lists := named_lists(text, _LISTS)):
        yield from chain(*lists.values())
    elif (first := _BY_ID.match(text)) and '"content"' in text and '"content"' not in first[0]:
        for member in members(text):
            if isinstance(member, Row):
                yield member
            else:
                line, key, note = member
                row = next(document_rows(f"[{note}]"))
                # A profile can be listed under any of its addresses.
                own = row.values.get("id") if is_profile(row.values) else None
                yield replace(row, line=line, values=row.values | {"id": own or key})
    else:
        yield from file_rows(source)
