"""Find the author of dated papers whom a user means by an id, an ORCID or a name."""

from collegium import limits
from collegium.errors import InputError, NotFoundError
from collegium.etl.resolve.authors.spellings import Likeness, likeness, spelling
from collegium.etl.resolve.lookup import current_ids, find_nodes
from collegium.graph.client import Graph, GraphRow
from collegium.notices import Notice, some
from collegium.tables.cells import as_orcid
from collegium.text import tidy


def dated_author(graph: Graph, text: str) -> GraphRow:
    """Their `id`, `name`, `orcid` and `first_year`."""
    if not 0 < len(text := tidy(text)) <= limits.NAME_CHARACTERS:
        raise InputError(Notice("stars.name_an_author", longest=limits.NAME_CHARACTERS))
    name, orcid = spelling(text), as_orcid(text)
    text = current_ids(graph, "Author", [text]).get(text, text)
    ids = [text, *(row["id"] for row in find_nodes(graph, "Author", [name.block]))]
    alike = graph.read("resolve/authors/dated", ids=ids, orcid=orcid)
    spelled = [(row, [*map(spelling, row.pop("names"))]) for row in alike]
    found = (
        [row for row in alike if row["id"] == text]
        or [row for row in alike if orcid and row["orcid"] == orcid]
        or [row for row, names in spelled if name in names]
        or [
            row for row, names in spelled if any(likeness(name, other) == Likeness.FITTING for other in names)
        ]
    )
    if not found:
        raise NotFoundError(Notice("stars.no_author", text=text))
    if len(found) > 1:
        choices = [Notice("stars.namesake", id=row["id"], year=row["first_year"]) for row in found]
        raise InputError(Notice("stars.namesakes", count=len(found), text=text, choices=some(choices)))
    return found[0]
