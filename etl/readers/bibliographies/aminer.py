"""AMiner's text: #* for the title, #@ the authors, #% each reference, and so on."""

import re
from collections.abc import Iterator

from collegium.etl.readers.cleaning import works
from collegium.etl.readers.cleaning.people import Byline, affiliate, is_somebody
from collegium.etl.readers.parsing.tagged_text import Syntax, TaggedRecord
from collegium.etl.readers.source import Row, Source, Table

SUFFIXES = {".txt"}

_SYNTAX = Syntax(
    sign=r" *#(?:\*|index)",
    tag=r" *#(index|year|conf|citation|arnetid|[*@otc%!])",
    keys=("*", "index"),
    first_line="#* or #index",
    closing=("index",),
)


def accepts(source: Source) -> bool:
    top = source.top()
    # Its file of authors has #index too, but no titles.
    return _SYNTAX.opens(source, set()) and {"*", "index"} <= {tag for tag, _ in _SYNTAX.fields(top)}


def read(source: Source) -> Iterator[Table]:
    return works.tables(lambda: _SYNTAX.rows(source.lines(), _row))


def _row(record: TaggedRecord) -> Row:
    tags = record.tags
    listed = tags.text("@")
    names = re.split(";" if ";" in listed else r",(?! ?(?:Jr|Sr|II|III)\b)", listed)
    byline, addresses = Byline(names), tags.text("o").split(";")
    if len(addresses) == len(names):
        own = [address for name, address in zip(names, addresses, strict=True) if is_somebody(name)]
        for author, address in zip(byline.authors, own, strict=True):
            affiliate(author, address)
    else:
        byline.add_addresses(addresses)
    return works.paper(
        record.line,
        "AMiner",
        tags.text("*"),
        id=f"aminer:{tags.first('index')}" if tags["index"] else None,
        abstract=tags.text("!"),
        year=tags.text("t", "year"),
        venue=tags.text("c", "conf"),
        source_citations=tags.first("citation"),
        **byline.columns,
        references=[f"aminer:{number}" for line in tags["%"] for number in re.findall(r"\w+", line)],
    )
