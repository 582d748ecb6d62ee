"""Read a manuscript's title, abstract, keywords and references from the file that its author has."""

from collegium import limits
from collegium.errors import InputError
from collegium.etl.readers.manuscripts import latex, pdf, sections, word
from collegium.etl.readers.source import Source, naming
from collegium.notices import Notice
from collegium.tables.records import Manuscript

READERS = {
    **dict.fromkeys((".txt", ".md", ".markdown", ".text"), sections.read),
    ".pdf": pdf.read,
    ".docx": word.read,
    ".tex": latex.read,
}


def read_manuscript(source: Source) -> Manuscript:
    with naming(source.path):
        if source.suffix not in READERS:
            raise InputError(Notice("manuscript_files.other_format", suffixes=[*READERS]))
        if source.path.stat().st_size > limits.MANUSCRIPT_BYTES:
            raise InputError(Notice("manuscript_files.too_large", most=limits.MANUSCRIPT_BYTES))
        parts = READERS[source.suffix](source)
        if not (parts.get("title") or parts.get("abstract")):
            raise InputError(Notice("manuscript_files.no_text"))
        return Manuscript.parse(parts | {"title": parts.get("title") or parts["abstract"][:100]})
