"""Write a conference's submissions and reviewers."""

import re
from collections.abc import Iterable, Mapping

from more_itertools import map_reduce

from collegium.etl.resolve.authors.members import Identities
from collegium.etl.resolve.authors.names import initialled_key, name_keys
from collegium.etl.resolve.committees.collaborators import collaborator_keys
from collegium.etl.resolve.committees.domains import organisation_domain
from collegium.etl.resolve.committees.stays import stays_in
from collegium.etl.resolve.committees.surnames import shorter_keys
from collegium.etl.resolve.institutions.matching import located
from collegium.etl.resolve.properties import properties
from collegium.etl.write.authors import replace_people, write_submitters
from collegium.etl.write.institutions import write_institutions
from collegium.graph.client import Graph, GraphRow
from collegium.tables.fields import Person
from collegium.tables.records import Reviewer, Submission
from collegium.text import slug

_ADDRESS = re.compile(r"[^\s;,；<>]+")


def write_submissions(graph: Graph, conference: str, submissions: list[Submission]) -> None:
    people = [person for submission in submissions for person in submission.authors]
    identities = write_submitters(graph, people, conference)
    names = (name for person in people for name in located(person.affiliations, person.countries))
    places = write_institutions(graph, names, confidential=True)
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
    names = (name for reviewer in reviewers for name in reviewer.affiliation)
    places = write_institutions(graph, names, confidential=True)
    rows = [
        {
            "id": reviewer.key,
            "properties": properties(reviewer)
            | _institutions(reviewer.affiliation, places)
            | _name_keys(reviewer.name)
            | (_addresses([reviewer.email]) if reviewer.email else {})
            | _declarations(reviewer),
        }
        for reviewer in reviewers
    ]
    graph.write_batches("write/committees/reviewers", rows, conference=conference)


def _byline(people: list[Person], identities: Identities, places: Mapping[str, list[str]]) -> list[GraphRow]:
    """A row for each author, at their first position. Namesakes on one submission keep both addresses."""
    rows = []
    for author, same in map_reduce(people, lambda person: identities[person].id).items():
        first, affiliations = same[0], _keys(name for person in same for name in person.affiliations)
        names = (name for person in same for name in located(person.affiliations, person.countries))
        rows.append(
            {"id": author, "position": people.index(first) + 1, "name": first.name, "orcid": first.orcid}
            | {"by_name": not first.id, "affiliations": affiliations}
            | {"institutions": _keys(key for name in names for key in places[name])}
            | _given(countries=_keys(country for person in same for country in person.countries))
            | _name_keys(first.name)
            | _addresses(person.email for person in same)
        )
    return rows


def _institutions(names: list[str], places: Mapping[str, list[str]]) -> GraphRow:
    return {"institutions": _keys(key for name in names for key in places[name])} if names else {}


def _name_keys(name: str) -> GraphRow:
    return {
        "name_keys": name_keys(name),
        "initialled_key": initialled_key(name),
        "shorter_keys": shorter_keys(name) or None,
    }


def _addresses(cells: Iterable[str | None]) -> GraphRow:
    emails = _keys(address for cell in cells for address in _ADDRESS.findall((cell or "").lower()))
    return {"emails": emails, "email_domains": _keys(map(organisation_domain, emails))}


def _declarations(record: Submission | Reviewer) -> GraphRow:
    """What is declared, as the keys that conflict rules compare."""
    stays = [stay for entry in record.other_affiliations for stay in stays_in(entry)]
    return _given(
        stay_keys=[stay.key for stay in stays],
        stay_names=[stay.name for stay in stays],
        stay_years=[stay.until or 0 for stay in stays],
        area_keys=_keys(map(slug, record.areas)),
        domain_keys=_keys(map(organisation_domain, record.domains)),
        collaborator_keys=_keys(key for entry in record.collaborators for key in collaborator_keys(entry)),
    )


def _keys(keys: Iterable[str | None]) -> list[str]:
    return list(dict.fromkeys(filter(None, keys)))


def _given(**values: object) -> GraphRow:
    return {name: value for name, value in values.items() if value}
