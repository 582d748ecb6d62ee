"""Read a Word document."""

import io
import re
import zipfile
from typing import Any

from collegium import limits
from collegium.errors import InputError
from collegium.etl.readers.manuscripts.sections import find_parts
from collegium.etl.readers.source import Source
from collegium.notices import Notice

# This also finds the text in links, tracked insertions and a reference manager's fields.
_TEXT = ".//w:t[not(ancestor::w:txbxContent)] | .//w:r/w:tab | .//w:r/w:br"


def read(source: Source) -> dict[str, Any]:
    import docx

    content = io.BytesIO(source.bytes())
    try:
        parts = zipfile.ZipFile(content).infolist()
        if sum(part.file_size for part in parts) > limits.DOCUMENT_CHARACTERS:
            raise InputError(Notice("manuscript_files.unpacks_too_far", most=limits.DOCUMENT_CHARACTERS))
        document = docx.Document(content)
    except (zipfile.BadZipFile, KeyError, SyntaxError, ValueError) as error:
        raise InputError(Notice("manuscript_files.bad_word", cause=str(error)[:100])) from error
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    lines: list[str] = []
    title = None
    for paragraph in document.element.body.xpath(".//w:p"):
        text = "".join(piece.text or " " for piece in paragraph.xpath(_TEXT))
        style = styles.get(paragraph.style, "")
        if style == "title":
            title = title or text.strip()
        if style in ("abstract", "bibliography") and style not in (line.lower() for line in lines):
            lines.append(style)
        level = re.match(r"heading (\d)", style)
        lines.append(f"{'#' * int(level[1])} {text}" if level and text.strip() else text)
    return find_parts(lines, title)
