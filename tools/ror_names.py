"""Make the file of ROR's names that is shipped, from any dump that `collegium load` reads.

    python tools/ror_names.py v1.55-2024-10-31-ror-data_schema_v2.json

Without a dump it indexes the shipped names again, which a change to `words.toml` needs.
"""

import sys
from pathlib import Path

from collegium.etl.readers import Source
from collegium.etl.readers.databases import ror
from collegium.etl.resolve.institutions.registry import SHIPPED, Organisation, packed, shipped_organisations
from collegium.tables.records import Institution


def organisations_in(dump: Path) -> list[Organisation]:
    rows = (row for table in ror.read(Source(dump)) for row in table.rows)
    return [Organisation.listed(Institution.parse(row.values)) for row in rows]


if __name__ == "__main__":
    organisations = organisations_in(Path(sys.argv[1])) if sys.argv[1:] else shipped_organisations()
    size = SHIPPED.write_bytes(packed(organisations))
    print(f"Wrote {len(organisations):,} organisations in {size / 1e6:.1f} MB to {SHIPPED}")
