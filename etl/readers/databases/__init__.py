"""The downloads of databases of papers, institutions and awards, mostly JSON or XML. One module for each."""

from collegium.etl.readers.databases import (
    aminer,
    awards,
    crossref,
    dblp,
    endnote_xml,
    estudy_xml,
    jats,
    openalex,
    pubmed,
    semantic_scholar,
)
from collegium.etl.readers.source import Reader

# XML first: it names its own encoding, which the readers of other text would refuse.
# JATS comes before DBLP, whose single record is an `article` too.
READERS: list[Reader] = [
    jats,
    dblp,
    pubmed,
    endnote_xml,
    estudy_xml,
    awards,
    openalex,
    crossref,
    semantic_scholar,
    aminer,
]
