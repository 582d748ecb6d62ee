"""The id of each resolved person, and who takes over each stored author.

An id follows from the data, so the order of loads does not matter. One that was given out is never given to
somebody else.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from collegium.etl.resolve.authors.individuals import Individual
from collegium.etl.resolve.authors.members import Author, Identities, named_id
from collegium.etl.resolve.authors.mentions import OWN, PIN
from collegium.etl.resolve.papers.best_values import best_name
from collegium.graph.client import Row
from collegium.tables.records import Person
from collegium.text import fingerprint


def name_of(person: Individual) -> str:
    return best_name(mention.name for mention in person.mentions)


def given_ids(person: Individual) -> list[str]:
    """The user's own first, then the ORCID, then databases'."""
    others = (key for source, keys in person.ids.items() if source not in (PIN, OWN, "orcid") for key in keys)
    orcids = (f"orcid:{each}" for each in person.ids.get("orcid", ()))
    return [*sorted(person.ids.get(OWN, ())), *sorted(orcids), *sorted(others)]


def assign(
    people: list[Individual], stored: Mapping[str, Row]
) -> tuple[dict[Individual, str], dict[str, Individual]]:
    people = sorted(people, key=lambda each: (-len(each.mentions), each.mentions[0].seat))
    wanted = {each: [*given_ids(each), None][0] or named_id(name_of(each)) for each in people}
    owners = {wanted[each]: each for each in reversed(people) if given_ids(each)}
    heirs = _by_votes(people) | {key: owners[key] for key in stored.keys() & owners.keys()}
    heirs |= _of_unpublished(people, [node for key, node in stored.items() if key not in heirs])
    # An author with no papers and no other ties is deleted, and its ids are free.
    living = {key: heirs.get(key) for key, node in stored.items() if key in heirs or node["attached"]}
    holders = {former: heir for key, heir in living.items() for former in stored[key]["former_ids"]} | living
    sharing = Counter(wanted.values())
    ids = {}
    for person in people:
        key = wanted[person]
        alone = sharing[key] == 1 and holders.get(key, person) is person
        if owners.get(key) is not person and not alone:
            key = next(each for each in _marked(key, person) if holders.get(each, person) is person)
        ids[person] = key
    return ids, heirs | {key: person for person, key in ids.items() if key in stored}


def _marked(key: str, person: Individual) -> Iterator[str]:
    """Namesakes are told apart by a mark that stands for their first paper."""
    first = min(person.mentions, key=lambda each: (each.work.year or 0, each.seat))
    return (f"{key}~{fingerprint(*first.seat, attempt)[:6]}" for attempt in range(1_000))


def _by_votes(people: list[Individual]) -> dict[str, Individual]:
    votes: dict[str, Counter[Individual]] = defaultdict(Counter)
    for person in people:
        for mention in person.mentions:
            for holder in mention.holders:
                votes[holder][person] += 1
    return {key: counts.most_common(1)[0][0] for key, counts in votes.items()}


def _of_unpublished(people: list[Individual], nodes: list[Row]) -> dict[str, Individual]:
    """Those whom a lab or a submission named first join whom they would have joined had they come last."""
    waiting = {
        node["id"]: Person.parse({name: node[name] for name in ("name", "orcid", "email")})
        for node in nodes
        if node["attached"] and node["id"].startswith(("name:", "orcid:"))
    }
    if not waiting:
        return {}
    numbered = {str(number): person for number, person in enumerate(people)}
    known = [
        Author(number, name_of(person), min(person.ids.get("orcid", ()), default=None), person.email)
        for number, person in numbered.items()
    ]
    identities = Identities(waiting.values(), known)
    return {
        key: numbered[found] for key, each in waiting.items() if (found := identities[each].id) in numbered
    }
