"""Bibliographies as text, such as RIS, BibTeX and Web of Science's exports. One module for each format."""

from collegium.etl.readers.bibliographies import (
    aminer,
    bibtex,
    cssci,
    endnote,
    eric,
    estudy,
    medline,
    noteexpress,
    refworks,
    ris,
    scopus_text,
    wos,
)

READERS = [
    wos,
    ris,
    medline,
    eric,
    endnote,
    noteexpress,
    refworks,
    bibtex,
    aminer,
    estudy,
    cssci,
    scopus_text,
]
