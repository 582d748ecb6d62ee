"""OpenAlex's works: one, a list, pages of the API, or JSON Lines as in the snapshot."""

import re
from collections.abc import Iterator

from collegium.etl.readers.cleaning import database_values
from collegium.etl.readers.cleaning.database_values import Json
from collegium.etl.readers.parsing.database_records import holds, json_papers
from collegium.etl.readers.source import Row, Source, Table

HOLDERS = {"results"}
_WORK = re.compile(r"(?:https?://openalex\.org/)?W\d+", re.I)
_EMPTY_PAGE = re.compile(r'\s*\{\s*"meta"\s*:[^\[]*"results"\s*:\s*\[\s*\]')
_NOBODY = {"A9999999999", "A5317838346"}  # shared by all whom OpenAlex has not resolved, or has deleted
_IDS = {"pmid": "pmid", "pmc": "pmcid", "mag": "mag"}
_TYPES = {"book-chapter": "chapter", "dissertation": "thesis", "monograph": "book"}


def accepts(source: Source) -> bool:
    return holds(source, HOLDERS, _is_work) or bool(_EMPTY_PAGE.match(source.top()))


def read(source: Source) -> Iterator[Table]:
    yield json_papers(source, HOLDERS, paper_of)


def key(address: object) -> str:
    """Shorten "https://openalex.org/W1" to "W1"."""
    return str(address or "").rstrip("/").rpartition("/")[2].upper()


def _is_work(record: Json) -> bool:
    signs = ("display_name", "publication_year", "primary_location", "referenced_works", "ids")
    by_id = _WORK.fullmatch(str(record.get("id"))) and any(sign in record for sign in signs)
    by_parts = "authorships" in record or "abstract_inverted_index" in record
    return bool(by_id or by_parts) and "authors" not in record


def paper_of(work: Json) -> Row:
    ids, biblio = work.get("ids") or {}, work.get("biblio") or {}
    location = work.get("primary_location") or {}
    venue = location.get("source") or work.get("host_venue") or {}
    kind = _TYPES.get(work.get("type") or "", work.get("type"))
    origin = work.get("type_crossref") or location.get("raw_type")
    if kind == "article" and (venue.get("type") == "conference" or origin == "proceedings-article"):
        kind = "conference"
    # The books of a series share its ISSN.
    serial = venue.get("type") not in ("book series", "ebook platform")
    return database_values.paper(
        "OpenAlex",
        {"openalex": key(work.get("id"))} | {name: key(ids.get(field)) for name, field in _IDS.items()},
        doi=work.get("doi") or ids.get("doi"),
        title=work.get("title") or work.get("display_name"),
        abstract=database_values.from_inverted_index(work.get("abstract_inverted_index"))
        or work.get("abstract"),
        year=work.get("publication_year") or work.get("publication_date"),
        type=kind,
        retracted=work.get("is_retracted") and kind != "retraction",
        venue=venue.get("display_name") or location.get("raw_source_name"),
        issn=(venue.get("issn") or venue.get("issn_l")) if serial else None,
        volume=biblio.get("volume"),
        page=biblio.get("first_page"),
        keywords=[_keyword(keyword) for keyword in work.get("keywords") or ()],
        authors=[author_of(authorship) for authorship in work.get("authorships") or ()],
        references=[f"openalex:{key(cited)}" for cited in work.get("referenced_works") or () if cited],
        citations_by_year=work.get("counts_by_year"),
    )


def _keyword(keyword: Json | str) -> object:
    return keyword if isinstance(keyword, str) else keyword.get("display_name") or keyword.get("keyword")


def author_of(authorship: Json) -> Json:
    author, institutions = authorship.get("author") or {}, authorship.get("institutions") or ()
    named = [institution for institution in institutions if institution and institution.get("display_name")]
    matched = [{"name": place["display_name"], "ror": place.get("ror")} for place in named]
    unmatched = [
        affiliation.get("raw_affiliation_string")
        for affiliation in authorship.get("affiliations") or ()
        if not affiliation.get("institution_ids")
    ]
    if not named:
        unmatched = authorship.get("raw_affiliation_strings") or [authorship.get("raw_affiliation_string")]
    number = key(author.get("id"))
    return database_values.author(
        author.get("display_name") or authorship.get("raw_author_name"),
        {} if number in _NOBODY else {"openalex": number},
        orcid=authorship.get("raw_orcid") or author.get("orcid"),
        affiliations=[*matched, *unmatched],
        countries=authorship.get("countries") or [place.get("country_code") for place in named],
    )
