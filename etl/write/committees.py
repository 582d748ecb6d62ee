"""Write a conference's submissions and reviewers."""

import re
from collections.abc import Iterable, Mapping

from collegium.etl.resolve.authors.members import Identities, identify_submitters
from collegium.etl.resolve.authors.names import initialled_key, name_keys
from collegium.etl.resolve.committees.collaborators import collaborator_keys
from collegium.etl.resolve.committees.domains import organisation_domain
from collegium.etl.resolve.institutions import write_institutions
from collegium.etl.write.entities import byline, properties, replace_people
from collegium.graph.client import Graph, Row
from collegium.tables.records import Person, Reviewer, Submission
from collegium.text import slug

_ADDRESS = re.compile(r"[^\s;,；<>]+")


def write_submissions(graph: Graph, conference: str, submissions: list[Submission]) -> None:
    people = [person for submission in submissions for person in submission.authors]
    identities = identify_submitters(graph, people, conference)
    places = write_institutions(graph, (name for person in people for name in person.affiliations))
    rows = [
        {
            "id": submission.id,
            "properties": properties(submission, "authors", "references")
            | _given(reference_keys=[reference.key for reference in submission.references])
            | _declarations(submission),
            "authors": _byline(submission.authors, identities, places),
        }
        for submission in submissions
    ]
    replace_people(
        graph, "write/committees/submissions", "write/committees/submitters", rows, conference=conference
    )


def write_reviewers(graph: Graph, conference: str, reviewers: list[Reviewer]) -> None:
    places = write_institutions(graph, (name for each in reviewers for name in each.affiliation))
    rows = [
        {
            "id": each.key,
            "properties": properties(each)
            | _institutions(each.affiliation, places)
            | _name_keys(each.name)
            | (_addresses([each.email]) if each.email else {})
            | _declarations(each),
        }
        for each in reviewers
    ]
    graph.write_batches("write/committees/reviewers", rows, conference=conference)


def _byline(people: list[Person], identities: Identities, places: Mapping[str, list[str]]) -> list[Row]:
    """With what the submission itself says of each author. Two namesakes on it keep both addresses."""
    rows = byline(people, identities, places)
    for row in rows:
        person = people[row["position"] - 1]
        row |= {"name": person.name, "orcid": person.orcid, "by_name": not (person.id or person.orcid)}
        row |= _name_keys(person.name)
        row |= _addresses(each.email for each in people if identities[each].id == row["id"])
    return rows


def _institutions(names: list[str], places: Mapping[str, list[str]]) -> Row:
    return {"institutions": _keys(key for name in names for key in places[name])} if names else {}


def _name_keys(name: str) -> Row:
    return {"name_keys": name_keys(name), "initialled_key": initialled_key(name)}


def _addresses(cells: Iterable[str | None]) -> Row:
    emails = _keys(address for cell in cells for address in _ADDRESS.findall((cell or "").lower()))
    return {"emails": emails, "email_domains": _keys(map(organisation_domain, emails))}


def _declarations(record: Submission | Reviewer) -> Row:
    """In the spellings by which the rules compare them."""
    return _given(
        area_keys=_keys(map(slug, record.areas)),
        domain_keys=_keys(map(organisation_domain, record.domains)),
        collaborator_keys=_keys(key for entry in record.collaborators for key in collaborator_keys(entry)),
    )


def _keys(keys: Iterable[str | None]) -> list[str]:
    return list(dict.fromkeys(filter(None, keys)))


def _given(**values: object) -> Row:
    return {name: value for name, value in values.items() if value}
