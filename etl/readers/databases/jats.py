"""JATS, the XML of journals' articles, as publishers and PubMed Central give it."""

import re
from collections import Counter
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from collegium.etl.readers.cleaning import database_values, works
from collegium.etl.readers.cleaning.database_values import Json
from collegium.etl.readers.cleaning.people import without_shared_emails
from collegium.etl.readers.parsing import xml_elements
from collegium.etl.readers.parsing.database_records import found, text, texts, xml_papers
from collegium.etl.readers.source import Row, Source, Table
from collegium.etl.resolve.papers.citation_keys import citation_key
from collegium.tables.cells import Reference

SUFFIXES = {".nxml"}

_META, _JOURNAL = "front/article-meta", "front/journal-meta"
_AUTHORS = "contrib-group/contrib[@contrib-type='author' or not(@contrib-type or ../@content-type)]"
_ABSTRACTS = ("abstract[not(@abstract-type)]", "abstract[not(@abstract-type='graphical')]")
_NO_TEXT = {"label", "object-id", "institution-id", "xref", "email", "fig", "table-wrap", "tex-math", "fn"}
_BLOCKS = {"p", "title", "sec", "list-item", "break"}
_PARTS_OF_ADDRESS = {
    "institution",
    "institution-wrap",
    "addr-line",
    "city",
    "state",
    "postal-code",
    "country",
}
_AROUND_ABSTRACT = re.compile(r"^(?:Abstract|Summary)\b[:.]? (?=[A-Z])| DOI: ?\S+$")
_OPEN = re.compile(r"creativecommons|creative commons|open.access", re.I)
_LINK = "{http://www.w3.org/1999/xlink}href"


def accepts(source: Source) -> bool:
    return xml_elements.root(source) in ("article", "articles", "pmc-articleset") and "<front" in source.top()


def read(source: Source) -> Iterator[Table]:
    yield xml_papers(source, ["article"], _paper)


def _paper(article: Element) -> Row:
    [meta] = found(article, _META)
    kind = works.work_type(
        article.get("article-type", "").replace("-", " ").replace("article commentary", "editorial")
    )
    titles = found(meta, "title-group/article-title | title-group/subtitle")
    abstracts = [abstract for path in _ABSTRACTS for abstract in found(meta, path)]
    licence = " ".join(
        f"{part.attrib} {part.text}" for part in found(meta, ".//license/descendant-or-self::*")
    )
    withdrawn = found(meta, "related-article[@related-article-type='retracted-article']")
    ids = {"pmid": text(meta, _id("pmid")), "pmc": text(meta, _id("pmc"), _id("pmcid"))}
    return database_values.paper(
        "JATS",
        ids,
        doi=text(meta, _id("doi")),
        title=": ".join(map(_prose, titles)),
        abstract=_AROUND_ABSTRACT.sub("", _prose(abstracts[0])) if abstracts else "",
        year=text(meta, "pub-date[@pub-type='ppub' or @pub-type='collection']/year", "pub-date/year"),
        type=kind,
        retracts=[doi for link in withdrawn if (doi := works.find_doi(link.get(_LINK, "")))],
        venue=text(article, f"{_JOURNAL}//journal-title"),
        issn=texts(article, f"{_JOURNAL}/issn"),
        venue_abbreviations=texts(
            article, f"{_JOURNAL}/journal-id[@journal-id-type='iso-abbrev' or @journal-id-type='nlm-ta']"
        ),
        volume=text(meta, "volume"),
        page=text(meta, "fpage", "elocation-id"),
        keywords=texts(meta, "kwd-group[not(@kwd-group-type='abbreviations')]/kwd"),
        open_access=bool(_OPEN.search(licence)) or None,
        byline_cut=bool(found(meta, "contrib-group/etal")),
        authors=_authors(meta),
        references=map(_reference, found(article, "back//ref")),
    )


def _id(kind: str) -> str:
    return f"article-id[@pub-id-type='{kind}']"


def _prose(element: Element) -> str:
    return " ".join("".join(_pieces(element)).split())


def _pieces(element: Element) -> Iterator[str]:
    """Its text without labels and figures, and with what parts paragraphs and the lines of an address."""
    yield element.text or ""
    for child in element:
        mark = " " if child.tag in _BLOCKS else "," if child.tag in _PARTS_OF_ADDRESS else ""
        is_label = element.tag == "aff" and child.tag == "sup" and len(child.text or "") < 3
        if isinstance(child.tag, str) and child.tag not in _NO_TEXT and not is_label:
            yield from (mark, *_pieces(child), mark)
        yield child.tail or ""


def _address(place: Element) -> Json:
    name = ", ".join(filter(None, (part.strip(" ;") for part in _prose(place).split(","))))
    rors = [key for key in texts(place, ".//institution-id") if "ror.org/" in key]
    return {"name": name, "ror": rors[0] if len(rors) == 1 else None}


def _authors(meta: Element) -> list[Json]:
    people = found(meta, _AUTHORS)
    targets = {
        target.get("id"): target for target in found(meta, ".//aff | .//aff-alternatives | .//corresp")
    }
    linked = Counter(key for person in found(meta, ".//contrib") for key in _links(person))
    groups = {person.getparent() for person in people}  # type: ignore[attr-defined]
    # An address to which nobody is linked is that of all in its group, if it is the only one.
    shared = {group: found(group, "aff") or found(meta, "aff") for group in groups}
    authors = []
    for person in people:
        own = [targets[key] for key in _links(person) if key in targets]
        places = [
            place
            for target in (person, *own)
            for place in found(target, "self::aff | aff | aff-alternatives/aff[1]")
        ]
        common = shared[person.getparent()]  # type: ignore[attr-defined]
        if not places and (len(common) == 1 or len(people) == 1):
            places = [place for place in common if not linked[place.get("id", "")]]
        notes = [note for note in own if note.tag == "corresp" and linked[note.get("id", "")] == 1]
        emails = texts(person, "email | address/email") or [
            key for note in notes for key in texts(note, ".//email")
        ]
        authors.append(
            database_values.author(
                _name(person),
                orcid=text(person, "contrib-id[@contrib-id-type='orcid']"),
                email=emails[0] if len(emails) == 1 else None,
                affiliations=map(_address, places),
            )
        )
    return without_shared_emails(authors)


def _links(person: Element) -> list[str]:
    links = (link.get("rid", "").split() for link in (person, *person.iterfind("xref")))
    return list(dict.fromkeys(key for keys in links for key in keys))


def _name(person: Element) -> str:
    """A consortium has none, and is left out."""
    for name in found(person, "name | string-name | name-alternatives/name | name-alternatives/string-name"):
        return database_values.family_first(text(name, "surname"), text(name, "given-names")) or _prose(name)
    return ""


def _reference(cited: Element) -> Reference | None:
    doi = works.find_doi(text(cited, ".//pub-id[@pub-id-type='doi']", ".//ext-link[contains(., '10.')]"))
    pmid = works.pubmed_id(text(cited, ".//pub-id[@pub-id-type='pmid']"))
    place = [text(cited, ".//surname"), text(cited, ".//year")[:4], text(cited, ".//volume")]
    place.append(text(cited, ".//fpage", ".//elocation-id"))
    keys = [key for key in (doi, *pmid, all(place) and citation_key(*place)) if key]
    return Reference(*keys[:2]) if keys else None
