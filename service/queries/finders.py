"""The id of a person, a lab, an institution or a conference, from what a user calls it."""

from collections.abc import Callable
from itertools import compress

from collegium.errors import InputError, NotFoundError
from collegium.etl.resolve.authors.spellings import spelling
from collegium.etl.resolve.lookup import find_nodes
from collegium.graph.client import GraphRow
from collegium.notices import Notice, some
from collegium.service.browse import browsing
from collegium.service.data import identity
from collegium.service.reviewers.committee.conferences import conference_name
from collegium.service.workspace import Workspace
from collegium.text import fold, slug


def _author(workspace: Workspace, text: str) -> str:
    # Only what has been published can name someone, so that no answer betrays a submission or an address.
    people = [
        person
        for person in identity.look_up(workspace, text, ["Author"])
        if person.papers and ("@" not in text or text == person.id)
    ]
    if not people:
        raise NotFoundError(_unknown_author(workspace, text))
    people.sort(key=lambda person: -len(person.papers))
    rows = [
        {"id": person.id, "name": person.name, "detail": Notice("library.papers", count=len(person.papers))}
        for person in people
    ]
    # A name in characters also finds those who are known only in pinyin.
    alike = [row for row in rows if not text.isascii() and fold(row["name"]) == fold(text)]
    return _one("author", text, alike or rows)


def _unknown_author(workspace: Workspace, text: str) -> Notice:
    ids = [row["id"] for row in find_nodes(workspace.graph, "Author", [spelling(text).block])]
    if near := workspace.graph.read("resolve/authors/dated", ids=ids, orcid=None):
        return Notice("library.similar_authors", text=text, similar=some([row["name"] for row in near]))
    return Notice("library.unknown_author", text=text)


def _lab(workspace: Workspace, text: str) -> str:
    if workspace.graph.read("named/lab", id=text):
        return text
    labs = workspace.graph.read("queries/labs")
    return _one("lab", text, [lab for lab in labs if text == lab["id"] or slug(text) == slug(lab["name"])])


def _institution(workspace: Workspace, text: str) -> str:
    places = identity.institutions_called(workspace.graph, text)
    seen = browsing.fetch(workspace, [(place["id"],) for place in places], "Institution")
    places = list(compress(places, seen))
    named = [place for place in places if text == place["id"] or fold(text) == fold(place["name"])]
    return _one("institution", text, named or places)


def _one(what: str, text: str, rows: list[GraphRow]) -> str:
    rows = [row for row in rows if row["id"] == text] or rows
    if not rows:
        raise NotFoundError(Notice("library.unknown", what=what, text=text))
    if len(rows) > 1:
        choices = [
            Notice("library.choice", id=row["id"], detail=row["detail"] or row["name"]) for row in rows
        ]
        raise InputError(Notice("library.ambiguous", text=text, choices=some(choices)))
    return str(rows[0]["id"])


FINDERS: dict[str, Callable[[Workspace, str], str]] = {
    "author": _author,
    "lab": _lab,
    "institution": _institution,
    "conference": conference_name,
}
