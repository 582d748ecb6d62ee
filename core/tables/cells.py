"""The types of a table's cells, each of which accepts the spellings that people really use."""

import datetime
import json
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, NamedTuple
from urllib.parse import unquote

from pydantic import BeforeValidator, Field, PlainValidator, StringConstraints

from collegium import limits
from collegium.notices import Notice
from collegium.tables import work_types
from collegium.text import fold, tidy, word_lists

WORDS = word_lists(__file__, "words.toml")
ROR = r"(?:(?:https?://)?ror\.org/|ror:)?(0[a-z0-9]{6}\d\d)/?"
_NOTHING = set(WORDS["nothing"])
_YES_NO = dict.fromkeys(WORDS["yes"], True) | dict.fromkeys(WORDS["no"], False)
_DOI = re.compile(r"(?:(?:https?://)?(?:dx\.|www\.)?doi\.org/|doi[: ]\s*)*(10\.\d+(?:\.\d+)*/\S+)", re.I)
_ORCID = re.compile(r"(?:(?:https?://)?orcid\.org/)?(\d{4})[- ]?(\d{4})[- ]?(\d{4})[- ]?(\d{3}[\dX])", re.I)
_YEAR = re.compile(r"(?<!\d)(1\d{3}|2[01]\d\d)(?:[01]\d[0-3]\d)?(?!\d)")
_DECIMAL = re.compile(r"(?:\d{1,15}(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d\d?)?", re.I)
_GROUPED = re.compile(r"(\d{1,3}(?:([,.' ])\d{3})(?:\2\d{3})*)(?:(?!\2)[.,](\d{1,2}))?")
_AROUND_DOMAIN = re.compile(r"^(?:\w+://|.*@)?[*.]*(?:www\.)?|\.?(?:/.*)?$")
_ISSN = re.compile(r"(?<![\dX])(\d{4})[-–‐ ]?(\d{3}[\dX])(?![\dX])", re.I)
_JSON_LIST = re.compile(r'\s*\[\s*["{\[]')
_YEARLY_COUNT = re.compile(r"\s*(1\d{3}|2[01]\d\d)(?:\.0+)?\s*[:=]\s*(\d{1,9})(?:\.0+)?\s*")


class Reference(NamedTuple):
    """A cited work: the key that should find it, and one to try if that finds nothing."""

    key: str
    fallback: str = ""


def as_doi(text: str) -> str | None:
    match = _DOI.fullmatch(unquote(text) if "doi.org/" in text else text)
    return match[1].lower() if match else None


def as_orcid(text: str) -> str | None:
    match = _ORCID.fullmatch(text)
    return "-".join(match.groups()).upper() if match else None


def as_ror(text: str) -> str | None:
    match = re.fullmatch(ROR, text.lower())
    return f"https://ror.org/{match[1]}" if match else None


def _text(value: object) -> str:
    if isinstance(value, dict | list):
        raise ValueError(Notice("cells.not_text"))
    # Spreadsheets hold every number as a float.
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()


def _parsed(parse: Callable[[str], object], refusal: str) -> BeforeValidator:
    """A cell that `parse` reads, or refuses with None. "n/a" and the like stand for no value."""

    def validate(value: object) -> object:
        text = tidy(unicodedata.normalize("NFKC", _text(value)))
        if text.lower() in _NOTHING:
            return None
        if (result := parse(text)) is None:
            raise ValueError(Notice(refusal, text=text[:60]))
        return result

    return BeforeValidator(validate)


def as_year(text: str) -> int | None:
    years = set(_YEAR.findall(text))
    year = int(years.pop()) if len(years) == 1 else None
    return year if year and year <= datetime.date.today().year + 5 else None


def _day(text: str) -> str | None:
    """Spell a date as 2024-03-09. 03/09/2024, which could be either of two days, stays as it was typed."""
    if not (year := as_year(text)):
        return None
    if parts := re.match(r"\d{4}(?:\D(\d\d?)\D(\d\d?)|(\d\d)(\d\d))", text):
        return "-".join([str(year), *(part.zfill(2) for part in parts.groups() if part)])
    return text


def _decimal(text: str) -> float | None:
    """Read a small figure, where 3,125 and 3.125 both mean a little over three."""
    return float(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else None


def _amount(text: str) -> float | None:
    """Read money or a count, where 1,500 and 1.500 both mean fifteen hundred."""
    if not text.startswith("0") and (match := _GROUPED.fullmatch(text)):
        return float(f"{match[1].replace(match[2], '')}.{match[3] or 0}")
    return _decimal(text)


def _count(text: str) -> int | None:
    amount = _amount(text)
    return int(amount) if amount is not None and amount.is_integer() and amount < 2**31 else None


def _quartile(text: str) -> str | None:
    match = re.fullmatch(r"Q? ?([1-4])区?", text, re.I)
    return f"Q{match[1]}" if match else None


def _rank(text: str) -> str | None:
    match = re.fullmatch(r"(?:CCF|CORE)?[ -]?(A\*|[ABC])类?", text, re.I)
    return match[1].upper() if match else None


def _venue_type(value: object) -> str:
    text = fold(tidy(_text(value))).rstrip(".")
    return next((kind for kind, pattern in WORDS["venue_types"].items() if re.search(pattern, text)), text)


def issns_in(text: str) -> list[str]:
    return list(dict.fromkeys(f"{first}-{last}".upper() for first, last in _ISSN.findall(text)))


def _issns(value: object) -> str | None:
    """A spreadsheet takes an ISSN without its hyphen for a number, and drops the leading zeros."""
    text = " ".join(map(_text, value)) if isinstance(value, list) else _text(value)
    found = issns_in(text.zfill(8) if text.isdigit() and len(text) > 4 else text)
    if not found and text.lower() not in _NOTHING:
        raise ValueError(Notice("cells.not_issn", text=text[:60]))
    return "; ".join(found) or None


def from_json(value: Any) -> Any:
    """The list in a cell that holds one as JSON. Anything else stays as it is."""
    if isinstance(value, str) and _JSON_LIST.match(value):
        with suppress(ValueError, RecursionError):
            return json.loads(value)
    return value


def split_list(value: Any) -> list[Any]:
    """A JSON list as it is, or a cell's items between semicolons."""
    value = from_json(value)
    if not isinstance(value, list | dict):
        # A few old DOIs end in ";2-X", which is no separator.
        value = re.split(r"[;；](?!2-[\w#](?:$|[\s;]))", _text(value))
    items = value if isinstance(value, list) else [value]
    if len(items) > limits.LIST_ITEMS:
        raise ValueError(Notice("cells.long_list", most=limits.LIST_ITEMS))
    return [item for item in items if item is not None and (not isinstance(item, str) or item.strip())]


def _domains(value: object) -> list[str]:
    """Read "@Example.edu", "*.example.edu" and "https://www.example.edu/" all as "example.edu"."""
    pieces = [piece for item in split_list(value) for piece in re.split(r"[,;\s]", _text(item).lower())]
    bare = (_AROUND_DOMAIN.sub("", piece) for piece in pieces if piece not in _NOTHING)
    return list(dict.fromkeys(filter(None, bare)))


def _references(value: object) -> list[Reference]:
    def reference(item: object) -> Reference:
        if isinstance(item, Reference):
            return item
        if isinstance(item, list | tuple) and len(item) == 2:
            return Reference(*map(_text, item))
        text = _text(item).encode(errors="replace").decode()
        return Reference(as_doi(text) or text)

    return list(dict.fromkeys(map(reference, split_list(value))))


def _affiliations(value: object) -> list[object]:
    """Spell {"name": "North", "ror": "012345678"} as "North <https://ror.org/012345678>"."""

    def spelled(item: object) -> object:
        if not isinstance(item, dict):
            return item
        name, ror = (_text(item.get(key) or "") for key in ("name", "ror"))
        return f"{name} <https://ror.org/{ror.rpartition('/')[2]}>" if ror else name

    return split_list([spelled(item) for item in split_list(value)])


def _source_id(value: object) -> str:
    if not re.fullmatch(r"[A-Za-z]\w*:.+", text := _text(value)):
        raise ValueError(Notice("cells.not_source_id", text=text[:60]))
    return text


def yearly_counts(value: object) -> list[tuple[int, int]]:
    """Read "2019:3; 2020:5", {"2019": 3, "2020": 5} or OpenAlex's [{"year": 2019, "cited_by_count": 3}]."""
    items = value.items() if isinstance(value, dict) else split_list(value)
    counts: dict[int, int] = {}
    for item in items:
        pieces = (item.get("year"), item.get("cited_by_count")) if isinstance(item, dict) else item
        text = ":".join(map(str, pieces)) if isinstance(pieces, list | tuple) else str(item)
        if not (pair := _YEARLY_COUNT.fullmatch(unicodedata.normalize("NFKC", text))):
            raise ValueError(Notice("cells.not_yearly_count", text=text.strip()[:60]))
        if counts.setdefault(int(pair[1]), int(pair[2])) != int(pair[2]):
            raise ValueError(Notice("cells.two_counts", year=pair[1]))
    return sorted(counts.items())


_tidied = BeforeValidator(lambda value: tidy(_text(value)))
_short = StringConstraints(min_length=1, max_length=limits.NAME_CHARACTERS)

Id = Annotated[str, _short, BeforeValidator(_text)]
Name = Annotated[str, _short, _tidied]
Text = Annotated[str, StringConstraints(min_length=1, max_length=limits.TEXT_CHARACTERS), _tidied]
Names = Annotated[list[Name], BeforeValidator(split_list), Field(default_factory=list)]
Affiliations = Annotated[list[Name], BeforeValidator(_affiliations), Field(default_factory=list)]
SourceIds = Annotated[
    list[Annotated[Id, BeforeValidator(_source_id)]], BeforeValidator(split_list), Field(default_factory=list)
]
WorkType = Annotated[Name | None, BeforeValidator(lambda value: work_types.named(_text(value)))]
Domains = Annotated[list[Name], BeforeValidator(_domains), Field(default_factory=list)]
References = Annotated[list[Reference], PlainValidator(_references), Field(default_factory=list)]
YearlyCounts = Annotated[list[tuple[int, int]], PlainValidator(yearly_counts), Field(default_factory=list)]
Doi = Annotated[Id | None, _parsed(as_doi, "cells.not_doi")]
Orcid = Annotated[str | None, _parsed(as_orcid, "cells.not_orcid")]
Ror = Annotated[str | None, _parsed(as_ror, "cells.not_ror")]
Year = Annotated[int | None, _parsed(as_year, "cells.not_year")]
Day = Annotated[str | None, _parsed(_day, "cells.not_date")]
Decimal = Annotated[float | None, _parsed(_decimal, "cells.not_decimal")]
Amount = Annotated[float | None, _parsed(_amount, "cells.not_decimal")]
Count = Annotated[int | None, _parsed(_count, "cells.not_count")]
YesNo = Annotated[bool | None, _parsed(lambda text: _YES_NO.get(text.lower()), "cells.not_yes_or_no")]
Quartile = Annotated[str | None, _parsed(_quartile, "cells.not_quartile")]
Rank = Annotated[str | None, _parsed(_rank, "cells.not_rank")]
Issns = Annotated[Name | None, BeforeValidator(_issns)]
VenueType = Annotated[Name | None, BeforeValidator(_venue_type)]
Currency = Annotated[
    str | None,
    _parsed(lambda text: text.upper() if re.fullmatch("[A-Za-z]{3}", text) else None, "cells.not_currency"),
]
