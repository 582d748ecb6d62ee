"""Write labs, their outputs and patents, and companies' demands."""

from collections.abc import Sequence

from more_itertools import partition

from collegium.etl.resolve.authors.members import known_authors
from collegium.etl.resolve.lookup import Lookup, no_single_match
from collegium.etl.resolve.patents import family_rows
from collegium.etl.resolve.properties import properties
from collegium.etl.write.authors import replace_people, write_members
from collegium.etl.write.institutions import write_institutions
from collegium.graph.client import Graph, GraphRow
from collegium.notices import Notice, some, warn
from collegium.runtime.progress import announce
from collegium.tables.fields import Person
from collegium.tables.records import Demand, Lab, Output, Patent


def write_labs(graph: Graph, labs: list[Lab], *, replacing: bool = False) -> None:
    """With `replacing`, nothing that was said of these labs before stays."""
    # A cell cannot say whether it lists names or authors' ids, so ids are tried first.
    listed = {person.name for lab in labs for person in lab.members}
    known = {
        key: Person.stored({name: getattr(author, name) for name in ("id", "name", "orcid", "email")})
        for author in known_authors(graph, listed)
        for key in {*author.other_ids, author.id} & listed
    }
    members = [[known.get(member.name, member) for member in lab.members] for lab in labs]
    identities = write_members(graph, [person for people in members for person in people])
    places = write_institutions(graph, (lab.institution for lab in labs))
    rows = [
        {
            "id": lab.key,
            "properties": properties(lab, "institution", "members"),
            "institution": lab.institution,
            "institutions": places.get(lab.institution or "", []),
            "members": [_member(person, identities[person].id) for person in people],
        }
        for lab, people in zip(labs, members, strict=True)
    ]
    replace_people(graph, "write/labs/labs", "write/labs/members", rows, replacing=replacing)
    graph.write("write/labs/adopt_placeholder_labs")


def _member(person: Person, author: str) -> GraphRow:
    """What the list says of one who has no id stays on the tie, since later papers can show who that is."""
    said = {"name": person.name, "orcid": person.orcid, "email": person.email and person.email.lower()}
    return {"id": author, "said": {} if person.id else said}


def delete_labs(graph: Graph, labs: list[Lab]) -> None:
    ids = [lab.key for lab in labs]
    members = graph.ids("write/labs/members", ids=ids)
    graph.write_batches("write/labs/delete_labs", ids)
    graph.write_batches("write/authors/prune", members)


def find_labs(graph: Graph, cells: Sequence[str | None]) -> tuple[dict[int, str], dict[int, str]]:
    """Return the labs' ids and the causes of refusal, by the cells' indexes. Unknown labs are added."""
    labs = Lookup(graph.read("named/lab_names"))
    found = {cell: labs.find(cell) for cell in set(cells) if cell}
    if unknown := sorted(cell for cell, ids in found.items() if not ids):
        warn(Notice("loads.added_labs", labs=some(unknown)))
        graph.write_batches("write/labs/placeholder_labs", unknown)
    named = [(place, cell, found[cell] or [cell]) for place, cell in enumerate(cells) if cell]
    return (
        {place: ids[0] for place, _, ids in named if len(ids) == 1},
        {place: no_single_match("lab", cell, ids) for place, cell, ids in named if len(ids) > 1},
    )


def write_outputs(graph: Graph, outputs: list[Output]) -> dict[int, str]:
    """Return why each refused output, by its place in the list, was refused."""
    labs, refused = find_labs(graph, [output.lab for output in outputs])
    rows = [
        {
            "id": output.key,
            "lab": labs[place],
            "label": output.kind.title(),
            "authors": [person.name for person in output.authors] or None,
            "properties": properties(output, "lab", "kind", "authors"),
        }
        for place, output in enumerate(outputs)
        if place not in refused
    ]
    others, papers = partition(lambda row: row["label"] == "Paper", rows)
    graph.write_batches("write/labs/lab_papers", [*papers], doing=Notice("loads.writing_outputs"))
    graph.write_batches("write/labs/outputs", [*others], doing=Notice("loads.writing_outputs"))
    return refused


def write_demands(graph: Graph, demands: list[Demand], *, replacing: bool = False) -> None:
    rows = [{"id": demand.key, "properties": properties(demand)} for demand in demands]
    graph.write_batches("write/labs/replace_demands" if replacing else "write/labs/demands", rows)


def write_patents(graph: Graph, patents: list[Patent]) -> dict[int, str]:
    """Return why each refused document, by its place in the list, was refused."""
    labs, refused = find_labs(graph, [patent.lab for patent in patents])
    new = [(patent, labs.get(place)) for place, patent in enumerate(patents) if place not in refused]
    rows = family_rows(new, graph.read("write/patents/known"))
    graph.write_batches("write/patents/write", rows, doing=Notice("loads.writing_patents"))
    if len(rows) < len(new):
        announce(Notice("loads.patent_families", documents=len(new), families=len(rows)))
    return refused
