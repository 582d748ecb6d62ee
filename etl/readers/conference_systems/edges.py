"""Read OpenReview's edges, single or grouped, and the files in which its matcher takes the same facts.

Edges can be single or grouped. `Bid` edges are bids, `Custom_Max_Papers` gives `max_load`, and
`Custom_User_Demands` gives `reviews_needed`. A `Conflict` edge is a conflict at weight -1 or with no weight,
nothing at 0, and a pinned pair at 1. Edges without their invitation go by the file's name: `bids`,
`conflicts`, `max_papers` or `demands`.
"""

import re
from collections.abc import Iterable, Iterator

from collegium.errors import InputError
from collegium.etl.readers.conference_systems.export import BID_WORDS, SystemExport, Values
from collegium.etl.readers.conference_systems.layouts import UNUSED_NAME, ExportLayout
from collegium.etl.readers.source import Row
from collegium.notices import Notice
from collegium.text import fold, words

_NUMBER = r"[-+]?[\d.]+(e[-+]?\d+)?"
# An invitation for each thing that a file's name or an edge's label can say.
_HINTS = {
    "Custom_User_Demands": r"\bdemands?\b",
    "Custom_Max_Papers": r"\bmax papers\b|\bquotas?\b|\bloads?\b",
    "Conflict": r"\bconflicts?\b|\bconstraints?\b",
    "Bid": r"\bbids?\b|^(very )?(high|low)$|^neutral$",
    "Affinity_Score": r"\baffinit|\bscores?\b",
    "Assignment": r"\bassignments?\b",
}


def is_edge(values: Values) -> bool:
    has_fact = not {"invitation", "weight", "label"}.isdisjoint(values)
    return ({"head", "tail"} <= values.keys() and has_fact) or _is_group(values)


def ungrouped(rows: Iterable[Row]) -> Iterator[Row]:
    """A group's id holds what its edges share, such as {"head": ...}, and they need not repeat it."""
    for row in rows:
        if not _is_group(row.values):
            yield row
            continue
        for edge in row.values["values"]:
            if isinstance(edge, dict):
                yield Row(row.line, row.values["id"] | edge)
            else:
                yield Row(row.line, error=Notice("formats.json_no_object"))


def read_edge(file_name: str, export: SystemExport, edge: Values) -> None:
    kind = str(edge["invitation"] or "").rpartition("/")[2] or _hinted_kind(file_name, edge["label"])
    head, tail, weight = str(edge["head"] or ""), str(edge["tail"] or ""), edge["weight"]
    if edge["ddate"]:
        export.note(Notice("conference_systems.left_out", why="deleted"), f"{head} / {tail}")
    elif kind.endswith("Bid"):
        export.bid(head, tail, str(edge["label"] or weight))
    elif kind.endswith("Conflict"):
        value = "-1" if weight in ("", None) or str(weight).startswith("-") else str(weight)
        _constraint(export, {"paper": head, "reviewer": tail, "constraint": value})
    elif kind in ("Custom_Max_Papers", "Custom_Load"):
        # The matcher takes a negative quota for none at all.
        _quota(export, {"reviewer": tail, "quota": 0 if str(weight).startswith("-") else weight})
    elif kind == "Custom_User_Demands":
        export.extend("submissions", head, reviews_needed=_given(weight, "weight"))
    else:
        export.note(Notice("conference_systems.unread_edges"), kind)


def _is_group(values: Values) -> bool:
    shared = values.get("id")
    is_shared = isinstance(shared, dict) and not {"head", "tail", "label"}.isdisjoint(shared)
    return is_shared and isinstance(values.get("values"), list)


def _hinted_kind(*hints: object) -> str:
    """Edges that were fetched with `select` lack their invitation."""
    for hint in (" ".join(words(str(hint))) for hint in hints):
        if len(kinds := [kind for kind, pattern in _HINTS.items() if re.search(pattern, hint)]) == 1:
            return kinds[0]
    raise InputError(Notice("conference_systems.no_invitation"))


def _given(value: object, column: str) -> object:
    if value in ("", None):
        raise InputError(Notice("cells.missing", column=column))
    return value


def _constraint(export: SystemExport, row: Values) -> None:
    if not (value := re.fullmatch(r"\+?(-1|0|1)(?:\.0+)?", fold(row["constraint"]))):
        raise InputError(Notice("conference_systems.bad_constraint", text=row["constraint"][:60]))
    if value[1] == "-1":
        export.conflict(row["paper"], row["reviewer"])
    elif value[1] == "1":
        export.pin(row["paper"], row["reviewer"])


def _quota(export: SystemExport, row: Values) -> None:
    export.extend("reviewers", row["reviewer"], max_load=_given(row["quota"], "quota"))


def _bid(export: SystemExport, row: Values) -> None:
    export.bid(row["paper"], row["reviewer"], row["bid"])


LAYOUTS = [
    ExportLayout(
        "paper reviewer constraint", _constraint, named="constraint|conflict", shape=r".+,.+,\W?[01][.0]*"
    ),
    ExportLayout("paper reviewer bid", _bid, named=r"\bbids?\b", shape=rf"(?i).+,.+,({BID_WORDS}|{_NUMBER})"),
    ExportLayout("reviewer quota", _quota, named="quota|max papers", shape=rf"[^,]+,{_NUMBER}"),
    ExportLayout("reviewer quota", _quota, besides=""),
    ExportLayout("paper reviewer score", None, named="score|affinit", shape=rf".+,.+,{_NUMBER}"),
    # The expertise service names its scores after the job.
    ExportLayout(
        "paper reviewer score", None, named=UNUSED_NAME, shape=r"[\w-]+,~[^,]+,-?[01]\.\d\d+(e-\d+)?"
    ),
]
