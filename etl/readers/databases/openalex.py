"""OpenAlex's works: one, a list, pages of the API, or JSON Lines as in the snapshot.

They give abstracts, references, ORCIDs, institutions with ROR ids, yearly citations and retractions.
"""

import re
from collections.abc import Container, Iterator

from collegium.etl.readers.cleaning import database_values, works
from collegium.etl.readers.cleaning.database_values import Json
from collegium.etl.readers.parsing.database_records import holds, json_papers
from collegium.etl.readers.source import Row, Source, Table
from collegium.tables.work_types import UNCOUNTED, is_repository

HOLDERS = {"results"}
LISTED_AUTHORS = 100  # a list cuts a byline here, and the work's own address has all of it
_WORK = re.compile(r"(?:https?://openalex\.org/)?W\d+", re.I)
_EMPTY_PAGE = re.compile(r'\s*\{\s*"meta"\s*:[^\[]*"results"\s*:\s*\[\s*\]')
_NOBODY = {"A9999999999", "A5317838346"}  # shared by all whom OpenAlex has not resolved, or has deleted
_IDS = {"pmid": "pmid", "pmc": "pmcid", "mag": "mag"}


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
    kind = "front matter" if work.get("is_paratext") else works.work_type(work.get("type") or "")
    location = _location(work, kind)
    venue = location.get("source") or {}
    origin = works.work_type(work.get("type_crossref") or location.get("raw_type") or "")
    if kind == "article" and (venue.get("type") == "conference" or origin == "conference"):
        kind = "conference"
    elif kind in ("article", "other") and origin in UNCOUNTED:
        kind = origin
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
        authors=_authors(work.get("authorships") or []),
        byline_cut=is_cut(work),
        references=[f"openalex:{key(cited)}" for cited in work.get("referenced_works") or () if cited],
        citations_by_year=work.get("counts_by_year"),
        source_citations=work.get("cited_by_count"),
        language=work.get("language"),
        open_access=(work.get("open_access") or {}).get("is_oa"),
    )


def is_cut(work: Json) -> bool:
    """Whether the byline lacks authors. A list does not always say so."""
    listed = len(work.get("authorships") or ())
    lacking = listed < work["authors_count"] if work.get("authors_count") else listed == LISTED_AUTHORS
    return bool(work.get("is_authors_truncated")) or lacking


def _location(work: Json, kind: str | None) -> Json:
    """Where it was published. A repository holds a copy, and is the venue only of what no journal prints."""
    primary: Json = work.get("primary_location") or {}
    if not primary.get("source"):
        primary = primary | {"source": work.get("host_venue")}
    if (primary["source"] or {}).get("type") != "repository" or kind in ("preprint", *UNCOUNTED):
        return primary
    for location in work.get("locations") or ():
        if (location.get("source") or {}).get("type") in ("journal", "conference"):
            return dict(location)
    return primary if is_repository(primary["source"].get("display_name") or "") else {}


def _authors(authorships: list[Json]) -> list[Json]:
    resolved = {
        database_values.orcid_in((authorship.get("author") or {}).get("orcid")) for authorship in authorships
    }
    return [author_of(authorship, resolved) for authorship in authorships]


def _keyword(keyword: Json | str) -> object:
    return keyword if isinstance(keyword, str) else keyword.get("display_name") or keyword.get("keyword")


def author_of(authorship: Json, resolved: Container[str | None] = ()) -> Json:
    """Publishers often deposit an ORCID with the wrong author, so the `resolved` ones outrank it."""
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
    number, raw = key(author.get("id")), database_values.orcid_in(authorship.get("raw_orcid"))
    return database_values.author(
        author.get("display_name") or authorship.get("raw_author_name"),
        {} if number in _NOBODY else {"openalex": number},
        orcid=author.get("orcid") or (None if raw in resolved else raw),
        affiliations=[*matched, *unmatched],
        countries=authorship.get("countries") or [place.get("country_code") for place in named],
    )
