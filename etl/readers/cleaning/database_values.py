"""A database's values, cleaned as those of the text formats are, so that one paper is alike in all."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from collegium import limits
from collegium.etl.readers.cleaning import latex, works
from collegium.etl.readers.cleaning.people import affiliate, is_somebody
from collegium.etl.readers.source import Row
from collegium.tables.cells import Reference, like_orcid, yearly_counts
from collegium.tables.typed_names import EMAIL, is_cut
from collegium.text import tidy

Json = dict[str, Any]

_HEADING = re.compile(r"^\s*<(?:jats:)?title>\s*(?:abstract|summary)\W*</(?:jats:)?title>", re.I)
_FORMULA_TWICE = re.compile(r"<(?:jats:)?tex-math[^<>]*>[^<]*</(?:jats:)?tex-math>(?=\s*<mml:)")
_BLOCK = re.compile(r"</?(?:jats:)?(?:p|sec|title|list|list-item|break)\b[^<>]*>")
_JATS = re.compile(r"</?(?:jats|mml|ns\d):[\w-]+[^<>]*>|<!\[CDATA\[|\]\]>")
_LATEX = re.compile(r"\$\$?[^$]{0,300}[\\^_][^$]{0,300}\$\$?(?!\d)")
_PREAMBLE = re.compile(r"\\documentclass.{0,1000}?\\begin\{document\}|\\end\{document\}", re.S)
_ARXIV_DOI = re.compile(r"10\.48550/arxiv\.(\S+)", re.I)


def paper(source: str, ids: Json, *, title: object, **values: Any) -> Row:
    """The first of `ids` is the record's own. The row gets its line later."""
    if arxiv := _ARXIV_DOI.search(_text(values.get("doi"))):
        ids = ids | {"arxiv": arxiv[1]}
    # Crossref numbers nothing itself.
    own = None if source == "Crossref" else next(iter(prefixed_ids(ids)), None)
    for name in ("doi", "year", "venue", "volume", "page", "issn"):
        values[name] = _text(values.get(name))
    for name in ("keywords", "venue_abbreviations"):
        values[name] = [_text(item) for item in listed(values.get(name))]
    for name in ("authors", "references"):
        values[name] = [item for item in values.get(name, ()) if item]
    counts, values["citations_by_year"] = values.get("citations_by_year"), None
    with suppress(ValueError):
        values["citations_by_year"] = counts and dict(yearly_counts(counts))
    values |= {"abstract": _plain(values.get("abstract")), "id": own, "other_ids": prefixed_ids(ids)}
    return works.paper(0, source, _plain(title), **values)


def author(
    name: object,
    ids: Json | None = None,
    *,
    orcid: object = None,
    email: object = None,
    affiliations: Iterable[Any] = (),
    countries: Iterable[object] = (),
) -> Json:
    """An author's values, which are empty for "Anonymous" and the like. The paper's record reads "et al."."""
    name = tidy(works.plain(_text(name)))
    if not (is_somebody(name) or is_cut(name)) or len(name) > limits.NAME_CHARACTERS:
        return {}
    found: Json = {"name": name, "affiliations": [], "countries": list(filter(None, countries))}
    for place in affiliations:
        if isinstance(place, dict) and place.get("ror"):
            short_name = _text(place["name"])[: limits.NAME_CHARACTERS // 2]
            found["affiliations"].append(place | {"name": short_name})
        else:
            affiliate(found, works.plain(_text(place["name"] if isinstance(place, dict) else place)))
    if address := EMAIL.search(_text(email)):
        found["email"] = address[0]
    return found | {"orcid": orcid_in(orcid), "other_ids": prefixed_ids(ids or {})}


def orcid_in(value: object) -> str | None:
    return like_orcid(_text(value).replace("www.", "").rstrip("/"))


def reference(doi: object, ids: Json) -> Reference | None:
    keys = list(filter(None, [works.find_doi(_text(doi)), *prefixed_ids(ids)]))
    return Reference(*keys[:2]) if keys else None


def prefixed_ids(ids: Json) -> list[str]:
    """Turn {"pmc": 12, "mag": None} into ["pmc:PMC12"]."""
    found = {database: text for database, value in ids.items() if (text := _text(value)[:200])}
    if "pmc" in found:
        found["pmc"] = f"PMC{found['pmc'].upper().removeprefix('PMC')}"
    for database in found.keys() & {"arxiv", "pmid"}:
        found[database] = re.sub(r"v\d+$", "", found[database])
    return [f"{database}:{number}" for database, number in found.items()]


def family_first(family: object, given: object) -> str:
    return ", ".join(filter(None, (_text(family), _text(given))))


def from_inverted_index(index: dict[str, list[int]] | None) -> str:
    """An abstract from the positions of its words."""
    placed = sorted((int(at), word) for word, positions in (index or {}).items() for at in positions)
    return " ".join(word for _, word in placed)


def is_arxiv(venue: object) -> bool:
    return bool(re.match(r"arxiv\b|corr$", _text(venue), re.I))


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def _text(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(_text, value)).strip()
    if isinstance(value, float):  # pandas makes floats of a column with gaps, and NaN of the gaps
        return str(int(value)) if value.is_integer() else ""
    return "" if value is None or isinstance(value, dict) else str(value).strip()


def _plain(value: object) -> str:
    text = _text(value)[: 2 * limits.TEXT_CHARACTERS]
    if "<" in text:
        text = _JATS.sub("", _BLOCK.sub(" ", _FORMULA_TWICE.sub("", _HEADING.sub("", text))))
    if "$" in text:
        text = _LATEX.sub(lambda math: latex.plain(f"${math[0].strip('$ ')}$"), _PREAMBLE.sub("", text))
    # Once here and once more later, as Crossref escapes some text twice.
    return tidy(works.plain(text))
