"""The China Computer Federation's list of recommended journals and conferences."""

import re
from typing import Any

from collegium.etl.readers.parsing.catalogue_row import CatalogueRow
from collegium.tables.venue_lists import ListEntry, edition_in
from collegium.text import has_han, word_lists

HEADER = ("journal", "ccf推荐类型")
_SHORT_NAME = "刊物(名称|简称)"
_FIELDS = word_lists(__file__, "ccf.toml")


def venue(cells: CatalogueRow) -> dict[str, Any]:
    if has_han(cells["journal"]) and not cells.has(_SHORT_NAME):
        # Its Chinese list of 2019 has grades A to C too, which are not the international ranks.
        entry = ListEntry.of("CCF Chinese", edition_in(cells["年份"]) or cells.year, cells["ccf推荐类型"][:1])
        listed = {"source": entry.name, "year": entry.year, "lists": [str(entry)]}
        return listed | {"name": cells["journal"], "type": "journal", "url": cells["网址"]}
    return {
        "source": "CCF",
        "year": cells["年份"],
        "name": cells["journal"] or cells[_SHORT_NAME],
        # It spells journals as Web of Science does, with a subtitle after a hyphen.
        "abbreviations": [cells[_SHORT_NAME], *re.findall(r"^([^-]+ [^-]+)-[A-Z]", cells["journal"])],
        "type": cells["ccf推荐类别.*"],
        "ccf_rank": cells["ccf推荐类型"],
        "scope": "; ".join(filter(None, (_FIELDS.get(cells["领域"]), cells["领域"]))),
        # Most of its addresses are DBLP's, and not the venue's.
        "url": None if "dblp" in cells["网址"].lower() else cells["网址"],
    }
