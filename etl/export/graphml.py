"""Write the graph as GraphML, for Gephi, Cytoscape and networkx."""

import shutil
import tempfile
from pathlib import Path
from typing import IO
from xml.sax.saxutils import escape, quoteattr

from collegium.etl.export.csv_files import NOT_IN_XML
from collegium.graph.client import Graph, GraphRow
from collegium.runtime.files import replacing

LABELS = "Paper Author Venue Institution Lab Output Demand Conference Submission Reviewer".split()
# The loader's own, e-mail addresses, and long lists that no drawing needs.
HIDDEN = """keys digest stale stale_ties loads key other_keys main_keys short_keys listings name_key name_keys
name_rank aliases initialled_key citation_key given_id area_keys domain_keys collaborator_keys family_keys
email emails reference_keys reference_fallbacks running_citations running_self_citations grounds
stay_keys stay_names stay_years known_at namings written_name acronyms proceedings doubtful_merges
cited_authors running_digest sites shared_ids shorter_keys public""".split()
_TYPES = {bool: "boolean", int: "long", float: "double"}


def write_graphml(graph: Graph, path: Path) -> dict[str, int]:
    """Return how many nodes and relationships it holds."""
    with replacing(path) as draft, tempfile.TemporaryFile("w+", encoding="utf-8", dir=draft.parent) as body:
        # The types of the attributes come first in the file, and are known only at the end.
        elements, ids, edges = _Elements(body), {}, 0
        for node in graph.stream("export/nodes", labels=LABELS, hidden=HIDDEN):
            values = dict(node["properties"])
            own = values.pop("id", None) or values["name"]
            key = ":".join(filter(None, (node["label"], values.get("conference"), own)))
            ids[node["element"]] = key
            shown = values.get("title") or values.get("name") or own
            described = {"label": shown, "category": node["label"], "own_id": own}
            elements.write("node", {"id": key}, described | values)
        for tie in graph.stream("export/relationships", labels=LABELS, hidden=HIDDEN):
            if tie["source"] in ids and tie["target"] in ids:
                values = {"label": tie["label"]} | dict(tie["properties"])
                weight = {"weight": float(values["papers"])} if "papers" in values else {}
                elements.write("edge", {end: ids[tie[end]] for end in ("source", "target")}, values | weight)
                edges += 1
        with draft.open("w", encoding="utf-8") as file:
            elements.wrap(file)
    return {"nodes": len(ids), "relationships": edges}


class _Elements:
    def __init__(self, body: IO[str]) -> None:
        self._body = body
        self._types: dict[tuple[str, str], set[str]] = {}

    def write(self, tag: str, attributes: dict[str, str], values: GraphRow) -> None:
        opening = "".join(f" {name}={quoteattr(_text(value))}" for name, value in attributes.items())
        self._body.write(f"<{tag}{opening}>")
        for name, value in values.items():
            self._types.setdefault((tag, name), set()).add(_TYPES.get(type(value), "string"))
            self._body.write(f"<data key={_key(tag, name)}>{escape(_text(value))}</data>")
        self._body.write(f"</{tag}>\n")

    def wrap(self, file: IO[str]) -> None:
        file.write('<?xml version="1.0" encoding="UTF-8"?>\n')
        file.write('<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n')
        for (tag, name), types in sorted(self._types.items()):
            kind = min(types) if len(types) == 1 or types == {"double", "long"} else "string"
            file.write(
                f'<key id={_key(tag, name)} for="{tag}" attr.name={quoteattr(name)} attr.type="{kind}"/>\n'
            )
        file.write('<graph edgedefault="directed">\n')
        self._body.seek(0)
        shutil.copyfileobj(self._body, file)
        file.write("</graph>\n</graphml>\n")


def _key(tag: str, name: str) -> str:
    # Gephi knows a node's label and an edge's weight by these very ids.
    plain = (tag, name) in {("node", "label"), ("edge", "weight")}
    return quoteattr(name if plain else "edgelabel" if name == "label" else f"{tag}_{name}")


def _text(value: object) -> str:
    if isinstance(value, list):
        return "; ".join(map(_text, value))
    return str(value).lower() if isinstance(value, bool) else NOT_IN_XML.sub("\ufffd", str(value))
