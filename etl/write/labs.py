"""Write labs, their outputs and companies' demands."""

from collections.abc import Sequence
from typing import Literal

from collegium.errors import InputError, NotFoundError
from collegium.etl.resolve.authors.members import identify, known_authors
from collegium.etl.resolve.institutions import write_institutions
from collegium.etl.resolve.lookup import Lookup, doubt
from collegium.etl.write.entities import properties, replace_people
from collegium.graph.client import Graph
from collegium.notices import sentence, some, warn
from collegium.tables.records import Demand, Lab, Output, Person


def write_labs(graph: Graph, labs: list[Lab], *, replacing: bool = False) -> None:
    """With `replacing`, nothing that was said of these labs before stays."""
    # A cell cannot say whether it lists names or authors' ids, so ids are tried first.
    listed = [person.name for lab in labs for person in lab.members]
    known = {key: vars(each) for each in known_authors(graph, listed) for key in (*each.other_ids, each.id)}
    members = [
        [
            Person.parse(known[each.name] | {"other_ids": None}) if each.name in known else each
            for each in lab.members
        ]
        for lab in labs
    ]
    identities = identify(graph, [person for people in members for person in people])
    places = write_institutions(graph, (lab.institution for lab in labs))
    rows = [
        {
            "id": lab.key,
            "properties": properties(lab, "institution", "members"),
            "institution": lab.institution,
            "institutions": places.get(lab.institution or "", []),
            "members": [identities[person].id for person in people],
        }
        for lab, people in zip(labs, members, strict=True)
    ]
    replace_people(graph, "write/labs/labs", "write/labs/members", rows, replacing=replacing)
    graph.write("write/labs/adopt_placeholder_labs")


def delete_labs(graph: Graph, labs: list[Lab]) -> None:
    ids = [lab.key for lab in labs]
    members = graph.ids("write/labs/members", ids=ids)
    graph.write_batches("write/labs/delete_labs", ids)
    graph.write_batches("write/authors/prune", members)


def find_labs(graph: Graph, cells: Sequence[str | None]) -> tuple[dict[int, str], dict[int, str]]:
    """By the place of each cell that names a lab: its id, or why it is refused. Unknown labs are added."""
    labs = Lookup(graph.read("named/lab_names"))
    found = {cell: labs.find(cell) for cell in set(cells) if cell}
    if unknown := sorted(cell for cell, ids in found.items() if not ids):
        warn(f"Added these labs, which only the outputs name: {some(unknown)}")
        graph.write_batches("write/labs/placeholder_labs", unknown)
    named = [(place, cell, found[cell] or [cell]) for place, cell in enumerate(cells) if cell]
    return (
        {place: ids[0] for place, _, ids in named if len(ids) == 1},
        {place: doubt("lab", cell, ids) for place, cell, ids in named if len(ids) > 1},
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
    graph.write_batches(
        "write/labs/lab_papers", [row for row in rows if row["label"] == "Paper"], doing="Outputs"
    )
    graph.write_batches(
        "write/labs/outputs", [row for row in rows if row["label"] != "Paper"], doing="Outputs"
    )
    return refused


def write_demands(graph: Graph, demands: list[Demand], *, replacing: bool = False) -> None:
    rows = [{"id": demand.key, "properties": properties(demand)} for demand in demands]
    graph.write_batches("write/labs/replace_demands" if replacing else "write/labs/demands", rows)


def find_one(graph: Graph, what: Literal["demand", "lab"], text: str) -> str:
    """The id of the demand or lab that has this id, or else this title or name."""
    if graph.read(f"named/{what}", id=text):
        return text
    if len(ids := Lookup(graph.read(f"named/{what}_names")).find(text)) != 1:
        raise (InputError if ids else NotFoundError)(sentence(doubt(what, text, ids)))
    return ids[0]
