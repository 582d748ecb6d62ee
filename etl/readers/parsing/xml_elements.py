"""The records in XML of any size, one element at a time. No DTD is read, and nothing is fetched.

lxml parses the text once its prologs are taken out, inside one added root element. So documents may follow
one another, as appended downloads do, and the parser never sees an entity that it could expand.
"""

import html
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from html.entities import html5
from xml.etree.ElementTree import Element  # for annotations; lxml's elements have the same methods

from lxml import etree

from collegium import limits
from collegium.errors import InputError
from collegium.etl.readers.source import Row, Source
from collegium.notices import Notice
from collegium.runtime.decoding import UTF8

_ADDED_ROOT = "collegium-file"
_END = f"</{_ADDED_ROOT}>"
# JATS leaves it to its DTD to declare these.
_PREFIXES = 'xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:mml="http://www.w3.org/1998/Math/MathML"'
_ENCODING = re.compile(rb"""\s*<\?xml[^>]*encoding=["'](?!utf)([\w.-]+)""", re.I)
_NO_ELEMENT = re.compile(r"<!--.*?(?:-->|$)|<[?!][^<>]*>?", re.S)
_PROLOG = re.compile(r"<(?:\?xml\s[^<>]*|!DOCTYPE[^\[<>]*(?:\[[^\]]*\]\s*)?)>")
_DECLARATION = re.compile(r"""<!ENTITY\s+([^%\s]+)\s+(?:["']([^"']*))?""")
_ENTITY = re.compile(r"&(?!(?:amp|lt|gt|quot|apos);)(\w+;)")


def root(source: Source) -> str | None:
    """The name of the first element, if this is XML."""
    first = re.match(r"\s*(?:%\w+;|[\]>\s])*<([\w:.-]+)", _NO_ELEMENT.sub("", source.top()))
    return first[1] if first else None


def elements(source: Source, tags: Collection[str]) -> Iterator[tuple[int, Element] | Row]:
    """The outermost elements of these names with their lines, and then any fault."""
    parser = etree.XMLPullParser(tag=[_ADDED_ROOT, *tags], resolve_entities=False, remove_comments=True)
    line, size, fault = 1, 0, None
    for text in _without_prologs(source):
        if (size := size + len(text)) > limits.RECORD_CHARACTERS:
            raise InputError(Notice("formats.xml_long_record", line=line, most=limits.RECORD_CHARACTERS))
        try:
            parser.feed(text)
        except etree.XMLSyntaxError as error:
            fault = error
        for _, element in parser.read_events():
            if element.tag == _ADDED_ROOT and not fault:
                return
            if element.tag in tags and next(element.iterancestors(*tags), None) is None:
                element.getparent().remove(element)
                line, size = element.sourceline, 0
                yield line, element
        if fault and fault.code == etree.ErrorTypes.ERR_RESOURCE_LIMIT:
            raise InputError(Notice("formats.xml_deep", line=fault.lineno))
        if fault and text != _END:
            yield Row(fault.lineno, error=Notice("formats.xml_invalid", cause=fault.msg))
            return
    yield Row(fault.lineno if fault else line, error=Notice("formats.xml_cut"))


def _without_prologs(source: Source) -> Iterator[str]:
    """The text inside the added root, on the lines that it has in the file."""
    if source.encoding == UTF8 and (declared := _ENCODING.match(source.head())):
        source = replace(source, encoding=declared[1].decode())
    characters = dict(html5)  # DBLP's DTD has the Latin-1 letters under the names that HTML gives them

    def blank(prolog: re.Match[str]) -> str:
        for name, value in _DECLARATION.findall(prolog[0]):
            if len(html.unescape(value)) != 1:
                raise InputError(Notice("formats.xml_entity", name=name[:60]))
            characters[f"{name};"] = html.unescape(value)
        return "\n" * prolog[0].count("\n")

    def character(entity: re.Match[str]) -> str:
        return html.escape(characters.get(entity[1], entity[0]))

    yield f"<{_ADDED_ROOT} {_PREFIXES}>"
    rest = ""
    for chunk in source.chunks():
        # A tag or an entity that the chunk cuts waits for the next.
        text = _PROLOG.sub(blank, rest + chunk)
        rest = cut[0] if (cut := re.search(r"(?:<[^<>]*|&\w*)\Z", text[-1_000:])) else ""
        yield _ENTITY.sub(character, text.removesuffix(rest))
    if not rest:  # else the file is cut short inside a tag
        yield _END
