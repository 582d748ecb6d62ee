"""Each conference system has a module, which lists its tables in `LAYOUTS` and may read JSON."""

from collegium.etl.readers.conference_systems import cmt, easychair, hotcrp, openreview
from collegium.etl.readers.conference_systems.export import SystemTable
from collegium.etl.readers.conference_systems.layouts import grid_parts
from collegium.etl.readers.formats import is_export
from collegium.etl.readers.source import Source
from collegium.etl.readers.tables import json_records

SYSTEMS = (easychair, hotcrp, cmt, openreview)
_LAYOUTS = [(system.NAME, layout) for system in SYSTEMS for layout in system.LAYOUTS]


def recognise(source: Source) -> list[SystemTable]:
    """Find the tables of a conference system's export in a file. Any other file gives none."""
    if source.top().strip() and is_export(source):  # an empty file can still be known by its name
        return []
    if json_records.holds_rejected(source):
        return []
    if source.suffix in json_records.SUFFIXES:
        return hotcrp.json_parts(source) or openreview.json_parts(source)
    return list(grid_parts(source, _LAYOUTS))
