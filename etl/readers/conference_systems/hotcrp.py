"""Read HotCRP's submissions as JSON, and its CSV downloads. A reviewer's id is their e-mail address.

Download the committee from the list of users, and the rest from the list of submissions:

- JSON (`NAME-data.json`) gives the submissions, with authors, topics, collaborators and PC conflicts.
- PC info (`NAME-pcinfo.csv`) gives the committee, which is the roles `pc`, `unlistedpc`, `erc` and `chair`.
- PC review preferences (`NAME-allprefs.csv`) give bids and conflicts. One member's own file needs a column
  `email` added. The preference `10X` is the bid 10, and -100 or less is a conflict.
- PC conflicts (`NAME-pcconflicts.csv`) give conflicts with their type.
- The settings, saved as JSON, give the tracks. Without them, a field `Track` or the submission class counts.

A member's tags are their `labels`, and a tag such as `ac` or `area-chair` makes them an area chair.

Upload the exported CSV (`paper,action,email,round`) on the bulk assignments page. A reviewer gets a `primary`
review, an area chair a `metareview`, and a removed pair a `clearreview`. HotCRP refuses that for a review
that has been written, so delete the row or the review.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

from more_itertools import partition

from collegium.errors import InputError
from collegium.etl.readers.conference_systems.export import RowReader, SystemExport, SystemTable, Values
from collegium.etl.readers.conference_systems.layouts import UNUSED_NAME, ExportLayout, column
from collegium.etl.readers.conference_systems.notation import is_yes, member, number, person, why_gone
from collegium.etl.readers.conference_systems.tracks import TaggedTrack
from collegium.etl.readers.source import Source
from collegium.etl.readers.tables.json_records import document_rows, named_lists
from collegium.notices import Notice
from collegium.tables import bids
from collegium.tables.bylines import person_fields, split_collaborators
from collegium.tables.cells import split_list
from collegium.tables.roles import AREA_CHAIR, SENIOR_AREA_CHAIR, role_name
from collegium.tables.values.placeholders import is_placeholder
from collegium.text import fold, words

NAME = "HotCRP"

_PREFERENCE = re.compile(r"([-+]?\d{1,9})?(?:\.0+)? ?[xyz]?")  # the letter is the reviewer's expertise
_INTEREST = re.compile(r"(\+?[1-9](?:\.0+)?|.*high)|[-+]?\d(?:\.0+)?|.*low|medium|")
_SETTINGS = re.compile(r'\s*\{\s*("conference_(abbreviation|name)"|"track"\s*:\s*\[\s*\{)')
_COMMENT = re.compile(r"#(?!N/A$|[A-Z/0]+[!?]$)")  # and no spreadsheet's error, such as #REF!
_DEFAULT_TRACK = ("any", "none", "_", "")
_NO = {"", "0", "false", "n", "no", "none"}


def _submission(export: SystemExport, row: Values) -> None:
    paper = number(row, "id" if "id" in row and "pid" not in row else "pid")  # "_id_" is read as "id"
    status = row["status"]
    unfinished = row["submitted"] is False or row["draft"] is True or status in ("draft", "unsubmitted")
    gone = "withdrawn" if row["withdrawn"] is True else why_gone(f"{status} {row['decision']}")
    if why := gone or ("not submitted" if unfinished else None):
        export.leave_out("submissions", paper, why)
        return
    named, nameless = partition(lambda author: is_placeholder(author["name"], "name"), _authors(row))
    export.add(
        "submissions",
        id=paper,
        title=row["title"],
        abstract=row["abstract"],
        authors=list(named),
        # HotCRP takes an author who has only an affiliation.
        other_affiliations=[place for author in nameless for place in _list(author["affiliations"])],
        areas=list(_chosen(row["topics"])),
        collaborators=_collaborators(row),
        track=row["track"] if isinstance(row["track"], str) and row["track"] else row["submission_class"],
    )
    export.tracks.paper_tags[paper] = _tags(row["tags"])
    for email, kind in _chosen(row["pc_conflicts"]).items():
        export.conflict(paper, email.lower(), _reason(kind))


def _authors(row: Values) -> list[Values]:
    """To HotCRP, a paper's contacts are as conflicted as its authors. They follow the byline."""
    authors = [_person(entry, "name") for entry in _list(row["authors"])]
    contacts = [_person(entry, "email") for entry in _list(row["contacts"])]
    known = {str(author["email"]).lower() for author in authors}
    return authors + [contact for contact in contacts if str(contact["email"]).lower() not in known]


def _person(entry: object, bare: str) -> Values:
    """Read a person. An entry that is a plain text is the field `bare`."""
    if not isinstance(entry, dict):
        return person({bare: entry})
    fields = person_fields(entry)
    return person(_with_bare_orcid(_columns(fields | {"affiliation": fields.get("affiliations")})))


def _with_bare_orcid(row: Values) -> Values:
    """A question mark follows an ORCID that its owner typed, and has not confirmed by signing in."""
    return row | {"orcid": str(row["orcid"]).rstrip("? ")}


def _collaborators(row: Values) -> list[Any]:
    lines = _list(row["collaborators"], split_collaborators)
    return [line for line in lines if str(line).lower() not in _NO]


def _tags(value: object) -> list[str]:
    """Tags are words such as "red#2", or objects with a `tag`. Someone's private ones have a tilde inside."""
    listed = value if isinstance(value, list) else re.split(r"[\s,;]+", str(value or ""))
    tags = (
        str(tag.get("tag") or "" if isinstance(tag, dict) else tag).lstrip("#").partition("#")[0]
        for tag in listed
    )
    return [tag for tag in tags if tag and not re.match(r"\d*~[^~]", tag)]


def _track(export: SystemExport, row: Values) -> None:
    """A member can be assigned a paper only if they may also see it."""
    given, tag = row["perm"] if isinstance(row["perm"], dict) else {}, str(row["tag"] or row["id"])
    needs = tuple(str(given.get(right) or "all").lower() for right in ("view", "assrev"))
    is_default = tag in _DEFAULT_TRACK
    export.tracks.tagged.append(
        TaggedTrack("default" if is_default else tag, None if is_default else tag.lower(), needs)
    )
    export.tracks.tagged.sort(key=lambda track: not track.tag)


def _topic(export: SystemExport, row: Values) -> None:
    areas = [] if row["topic"] == "<none>" else [row["topic"]]
    export.extend("submissions", number(row, "paper"), areas=areas)


def _columns(values: Values) -> Values:
    return defaultdict(str, {column(name): value for name, value in values.items() if value is not None})


def _list(value: object, split: Callable[[Any], list[Any]] = split_list) -> list[Any]:
    try:
        return split(value or [])
    except ValueError as error:
        raise InputError(Notice("cells.raised", cause=error)) from None


def _chosen(value: object) -> Values:
    """Some versions write a list, and others an object such as {"name": true}."""
    pairs = value if isinstance(value, dict) else {str(name): True for name in _list(value)}
    return {name: kind for name, kind in pairs.items() if str(kind).lower() not in _NO}


def _reason(kind: object) -> str | None:
    is_bare = is_yes(kind) or str(kind).lower() in ("", "conflict")
    return None if is_bare else Notice("conflicts.declared_as", detail=kind)


def _contact(export: SystemExport, values: Values) -> None:
    row = _columns(values)
    _member(export, row | {"roles": " ".join(_chosen(row["roles"]))})


def _member(export: SystemExport, row: Values) -> None:
    if not (email := str(row["email"]).lower()):
        raise InputError(Notice("cells.missing", column="email"))
    roles = [role for role in words(row.get("roles", "pc")) if role in ("pc", "unlistedpc", "erc", "chair")]
    if not roles or is_yes(row["disabled"]):
        export.leave_out("reviewers", email, "disabled" if roles else "not on the committee")
        return
    tags = _tags(row["tags"])
    export.tracks.member_tags[email], export.tracks.hints[email] = tags, tags
    export.add(
        "reviewers",
        id=email,
        # HotCRP has no such roles, so chairs mark them by tags.
        role=[role for role in map(role_name, tags) if role in (AREA_CHAIR, SENIOR_AREA_CHAIR)],
        labels=tags,
        seniority="chair" if "chair" in roles else "PC member",
        areas=list(_interests(export, row)),
        collaborators=_collaborators(row),
        **member(_with_bare_orcid(row)),
    )


def _interests(export: SystemExport, row: Values) -> Iterator[str]:
    """Yield the topics in which a member's interest is above the middle."""
    for name, interest in row.items():
        if not name.startswith("topic:"):
            continue
        if not (found := _INTEREST.fullmatch(fold(str(interest)))):
            which = Notice("conference_systems.interest_of", interest=interest, email=row["email"])
            export.note(Notice("conference_systems.unread_interests"), which)
        elif found[1]:
            yield name.removeprefix("topic:")


def _preference(export: SystemExport, row: Values) -> None:
    if _COMMENT.match(row["paper"]):
        return
    paper, reviewer, text = number(row, "paper"), row["email"].lower(), fold(row["preference"])
    # One member's file has a conflict among its notes, and a preference beside it.
    if row["conflict"].lower() not in _NO or "conflict" in (text, fold(row["notes"])):
        export.conflict(paper, reviewer, _reason(row["conflict"]))
    elif not (found := _PREFERENCE.fullmatch(text)):
        raise InputError(Notice("conference_systems.bad_preference", text=row["preference"][:60]))
    elif (preference := int(found[1] or 0)) <= bids.CONFLICT:
        export.conflict(paper, reviewer, f"preference {preference}")
    elif text:  # a row can also be there for its topic score alone
        export.bid(paper, reviewer, str(preference))


def _conflict(export: SystemExport, row: Values) -> None:
    export.conflict(number(row, "paper"), row["email"].lower(), _reason(row["conflicttype"]))


_PERSON = "first last email affiliation"

LAYOUTS = [
    ExportLayout("paper email preference", _preference),
    ExportLayout("paper preference", None, refusal=Notice("conference_systems.whose_preferences")),
    ExportLayout("paper email conflicttype", _conflict),
    ExportLayout("paper title topic", _topic, besides=""),
    ExportLayout("paper action email", None, named=UNUSED_NAME),
    ExportLayout("paper title email", None, named=UNUSED_NAME, besides=f"{_PERSON} country orcid"),
    ExportLayout("first last email roles", _member),
    ExportLayout(
        _PERSON, _member, named=r"\bpc|committee|reviewer", besides="orcid country collaborators quota tags"
    ),
]


def json_parts(source: Source) -> list[SystemTable]:
    """The download is a list of papers, or one paper. A whole site has `papers` and `contacts`."""
    if source.suffix == ".json" and _SETTINGS.match(source.top()):
        tracks = [*named_lists(source.text(), ["track"]).get("track", [])]
        has_own = any(row.values.get("tag", "") not in _DEFAULT_TRACK for row in tracks)
        return [SystemTable(NAME, source, tracks, _track if has_own else None)]
    chunks = source.chunks() if source.suffix == ".json" else ()
    keys = (re.search(r'"(pid|_id_)"\s*:\s*"?\d', chunk, re.I) for chunk in chunks)
    if not (key := next(filter(None, keys), None)):
        return []
    text = source.text()
    readers: dict[str, RowReader] = {"papers": _submission, "contacts": _contact}
    lists = named_lists(text, [*readers, "paper"])
    if "papers" not in lists:  # one paper has contacts too, and the API answers with {"paper": ...}
        lists = {"papers": lists.get("paper") or list(document_rows(text))}
    # Tables of other origin can have a "pid" too, beside their id or deeper down.
    papers = [row.values for row in lists.get("papers", ())]
    if key[1].lower() == "pid" and not any("pid" in paper and "id" not in paper for paper in papers):
        return []
    return [SystemTable(NAME, source, rows, readers[name]) for name, rows in lists.items()]
