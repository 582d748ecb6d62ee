"""Bibliographies as text, such as RIS, BibTeX and Web of Science's exports. One module for each format."""

from collegium.etl.readers.bibliographies import (
    aminer,
    bibtex,
    endnote,
    estudy,
    medline,
    noteexpress,
    refworks,
    ris,
    wos,
)

READERS = [wos, ris, medline, endnote, noteexpress, refworks, bibtex, aminer, estudy]
