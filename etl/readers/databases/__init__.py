"""The downloads of databases of papers, institutions and patents, mostly JSON or XML. One module for each."""

from collegium.etl.readers.databases import aminer, crossref, dblp, openalex, pubmed, semantic_scholar
from collegium.etl.readers.source import Reader

# XML first: it names its own encoding, which the readers of other text would refuse.
READERS: list[Reader] = [dblp, pubmed, openalex, crossref, semantic_scholar, aminer]
