"""The types of a table's cells, each of which accepts the spellings that people really use."""

import datetime
import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, NamedTuple
from urllib.parse import unquote

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, StringConstraints, ValidationInfo
from stdnum import issn
from stdnum.iso7064 import mod_11_2

from collegium import limits
from collegium.notices import Notice
from collegium.tables import work_types
from collegium.tables.values import quantities, short_dates
from collegium.tables.values.losses import OrLeftOut, lose
from collegium.tables.values.placeholders import (
    is_empty_key,
    is_placeholder,
    is_stand_in,
    without_missing_parts,
)
from collegium.text import fold, normalized, tidy, word_lists

WORDS = word_lists(__file__, "words.toml")
ROR = r"(?:(?:https?://)?ror\.org/|ror:)?(0[a-z0-9]{6}\d\d)/?"
_BASE_32 = str.maketrans("abcdefghjkmnpqrstvwxyz", "abcdefghijklmnopqrstuv", "ilou")  # from Crockford's
_YES_NO = dict.fromkeys(WORDS["yes"], True) | dict.fromkeys(WORDS["no"], False)
_DOI = re.compile(r"(?:(?:https?://)?(?:dx\.|www\.)?doi\.org/|doi[: ]\s*)*(10\.\d+(?:\.\d+)*/\S+)", re.I)
_ORCID = re.compile(r"(?:(?:https?://)?orcid\.org/)?(\d{4})[- ]?(\d{4})[- ]?(\d{4})[- ]?(\d{3}[\dX])", re.I)
_YEAR = re.compile(r"(?<!\d)(1\d{3}|2[01]\d\d)(?:[01]\d[0-3]\d)?(?!\d)")
_YEAR_AS_NUMBER = re.compile(r"([12])([,.' ])(\d{3})(?:(?!\2)[.,]0+|0*E\+0?3)?", re.I)  # as in 2,001
_ADDRESS = re.compile(r"(?<![^\s;,<>()])[^\s;,<>()@]+@[^\s;,<>()@]+")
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
    """An ORCID whose check digit is right. Any other would join whoever else was given it."""
    return orcid if (orcid := like_orcid(text)) and mod_11_2.is_valid(orcid.replace("-", "")) else None


def like_orcid(text: str) -> str | None:
    """An ORCID, whatever its check digit."""
    return "-".join(match.groups()).upper() if (match := _ORCID.fullmatch(text)) else None


def as_ror(text: str) -> str | None:
    """A ROR id whose two check digits are right."""
    if not (match := re.fullmatch(ROR, text.lower())):
        return None
    number = int(match[1][:7].translate(_BASE_32), 32)
    return f"https://ror.org/{match[1]}" if int(match[1][7:]) == 98 - number * 100 % 97 else None


def addresses_in(text: str) -> list[str]:
    """The e-mail addresses in a text, but for those that only fill a form."""
    return [address for address in _ADDRESS.findall(text) if not is_stand_in(address)]


def _text(value: object) -> str:
    if isinstance(value, dict | list):
        raise ValueError(Notice("cells.not_text"))
    # Spreadsheets hold every number as a float.
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()


def plain_text(value: object) -> str:
    """A cell on one line, with full-width digits and signs as the usual ones."""
    return tidy(normalized(_text(value)))


def _parsed(
    parse: Callable[[str], object], refusal: str, shape: str | re.Pattern[str] = ""
) -> BeforeValidator:
    """A cell that `parse` reads, or refuses with None. One that has the right `shape` is mistyped."""

    def validate(value: object) -> object:
        if (result := parse(text := plain_text(value))) is None:
            mistyped = shape and re.fullmatch(shape, text.lower())
            raise ValueError(Notice("cells.check_digit" if mistyped else refusal, text=text[:60]))
        return result

    return BeforeValidator(validate)


def as_year(text: str) -> int | None:
    """The one year that a text names. 6/7/95 names one, and 10/11/12 does not."""
    if number := _YEAR_AS_NUMBER.fullmatch(text):
        text = number[1] + number[3]
    years = set(_YEAR.findall(" ".join(short_dates.readings(text).values()) or text))
    year = int(years.pop()) if len(years) == 1 else None
    return year if year and year <= datetime.date.today().year + 5 else None


def _day(text: str) -> str | None:
    """Spell a date as 2024-03-09. 03/09/2024, which could be either of two days, stays as it was typed."""
    if not (year := as_year(text)):
        return None
    text = next(iter(short_dates.readings(text).values()), text)
    if parts := re.match(r"\d{4}(?:\D(\d\d?)\D(\d\d?)|(\d\d)(\d\d))", text):
        return "-".join([str(year), *(part.zfill(2) for part in parts.groups() if part)])
    return days[0] if len(days := short_dates.possible_days(text)) == 1 else text[: limits.NAME_CHARACTERS]


def _dated(parse: Callable[[str], object], refusal: str) -> BeforeValidator:
    def validate(text: str) -> object:
        if (result := parse(text)) is None and short_dates.readings(text):
            raise ValueError(Notice("cells.which_year", text=text))
        return result

    return _parsed(validate, refusal)


def _email(value: object) -> str | None:
    if addresses_in(text := plain_text(value)):
        return text
    if _ADDRESS.search(text) or all(map(is_placeholder, text.split(";"))):
        return None
    raise ValueError(Notice("cells.not_email", text=text[:60]))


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
    """The ISSNs in a text, but for those with a wrong check digit."""
    return [number for number in like_issns(text) if _is_issn(number)]


def like_issns(text: str) -> list[str]:
    """A spreadsheet takes an ISSN without its hyphen for a number, and drops the leading zeros."""
    text = text.zfill(8) if text.isdigit() and len(text) > 4 else text
    return list(dict.fromkeys(f"{first}-{last}".upper() for first, last in _ISSN.findall(text)))


def _is_issn(number: str) -> bool:
    return issn.is_valid(number) and number != "0000-0000"  # whose check digit happens to be right


def _issns(value: object, info: ValidationInfo) -> str | None:
    text = "; ".join(map(plain_text, listed(value, info)))
    found = like_issns(text)
    if not found and not all(map(is_placeholder, text.split(","))):
        raise ValueError(Notice("cells.not_issn", text=text[:60]))
    for number in found:
        if not issn.is_valid(number):
            lose(info.field_name, Notice("cells.check_digit", text=number))
    return "; ".join(filter(_is_issn, found)) or None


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


def listed(value: object, info: ValidationInfo) -> list[Any]:
    """The items of a record's list, without those that stand for no value."""
    column, record = info.field_name or "", (info.config or {}).get("title") or ""
    return [item for item in split_list(value) if not is_placeholder(item, column, record)]


def _domains(value: object) -> list[str]:
    """Read "@Example.edu", "*.example.edu" and "https://www.example.edu/" all as "example.edu"."""
    items = [_text(item).lower() for item in split_list(value) if not is_placeholder(item)]
    pieces = [piece for item in items for piece in re.split(r"[,;，、\s]", item) if not is_placeholder(piece)]
    bare = (_AROUND_DOMAIN.sub("", piece) for piece in pieces)
    return list(dict.fromkeys(domain for domain in bare if not is_placeholder(domain)))


def _references(value: object, info: ValidationInfo) -> list[Reference]:
    def reference(item: object) -> Reference:
        if isinstance(item, Reference):
            return item
        if isinstance(item, list | tuple) and len(item) == 2:
            return Reference(*map(_text, item))
        text = _text(item).encode(errors="replace").decode()
        return Reference(as_doi(text) or text)

    found = []
    for item in listed(value, info):
        try:
            found.append(reference(item))
        except ValueError as error:
            lose(info.field_name, error.args[0])
    return [cited for cited in dict.fromkeys(found) if not is_empty_key(cited.key)]


def _cited_authors(value: object) -> list[str]:
    """They are as many as the references, so they are spared the checks of a name."""
    items = (_text(item).encode(errors="replace").decode() for item in split_list(value) if item)
    return [item for item in dict.fromkeys(items) if 0 < len(item) <= limits.NAME_CHARACTERS]


def _affiliations(value: object, info: ValidationInfo) -> list[object]:
    """Spell {"name": "North", "ror": "052gg0110"} as "North <https://ror.org/052gg0110>"."""

    def spelled(item: object) -> object:
        if not isinstance(item, dict):
            return item
        name, ror = ("" if is_placeholder(item.get(key)) else _text(item[key]) for key in ("name", "ror"))
        if ror and not as_ror(ror):
            lose(
                "ror",
                Notice("cells.check_digit" if re.fullmatch(ROR, ror) else "cells.not_ror", text=ror[:60]),
            )
        return f"{name} <{link}>" if (link := as_ror(ror)) else name

    return listed([spelled(item) for item in split_list(value)], info)


def _keys(value: object, info: ValidationInfo) -> list[object]:
    return [key for key in listed(value, info) if not is_empty_key(key)]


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
        if not isinstance(item, dict) and is_placeholder(re.split("[:=]", text)[-1]):
            continue
        if not (pair := _YEARLY_COUNT.fullmatch(normalized(text))):
            raise ValueError(Notice("cells.not_yearly_count", text=text.strip()[:60]))
        if counts.setdefault(int(pair[1]), int(pair[2])) != int(pair[2]):
            raise ValueError(Notice("cells.two_counts", year=pair[1]))
    return sorted(counts.items())


_tidied = BeforeValidator(lambda value: tidy(_text(value)))
_short = StringConstraints(min_length=1, max_length=limits.NAME_CHARACTERS)

Id = Annotated[str, _short, BeforeValidator(_text)]
Name = Annotated[str, _short, _tidied]
PersonName = Annotated[Name, AfterValidator(without_missing_parts)]
Text = Annotated[str, StringConstraints(min_length=1, max_length=limits.TEXT_CHARACTERS), _tidied]
Lines = Annotated[  # a text that keeps its line breaks
    str,
    StringConstraints(min_length=1, max_length=limits.TEXT_CHARACTERS),
    BeforeValidator(lambda value: "\n".join(filter(None, map(tidy, _text(value).splitlines())))),
]
Email = Annotated[Name | None, BeforeValidator(_email)]  # one address or several
Names = Annotated[list[Annotated[Name, OrLeftOut]], BeforeValidator(listed), Field(default_factory=list)]
Affiliations = Annotated[
    list[Annotated[Name, OrLeftOut]], BeforeValidator(_affiliations), Field(default_factory=list)
]
Keys = Annotated[list[Annotated[Name, OrLeftOut]], BeforeValidator(_keys), Field(default_factory=list)]
SourceIds = Annotated[
    list[Annotated[Id, BeforeValidator(_source_id), OrLeftOut]],
    BeforeValidator(_keys),
    Field(default_factory=list),
]
WorkType = Annotated[Name | None, BeforeValidator(lambda value: work_types.named(_text(value)))]
Domains = Annotated[list[Name], BeforeValidator(_domains), Field(default_factory=list)]
References = Annotated[list[Reference], PlainValidator(_references), Field(default_factory=list)]
CitedAuthors = Annotated[list[str], PlainValidator(_cited_authors), Field(default_factory=list)]
YearlyCounts = Annotated[list[tuple[int, int]], PlainValidator(yearly_counts), Field(default_factory=list)]
Doi = Annotated[Id | None, _parsed(as_doi, "cells.not_doi")]
Orcid = Annotated[str | None, _parsed(as_orcid, "cells.not_orcid", _ORCID)]
Ror = Annotated[str | None, _parsed(as_ror, "cells.not_ror", ROR)]
Year = Annotated[int | None, _dated(as_year, "cells.not_year")]
Day = Annotated[str | None, _dated(_day, "cells.not_date")]
Decimal = Annotated[float | None, _parsed(quantities.as_bounded, "cells.not_decimal")]
Amount = Annotated[float | None, _parsed(quantities.as_amount, "cells.not_decimal")]
Fee = Annotated[float | None, _parsed(quantities.as_amount, "cells.not_fee")]  # without its currency
Weeks = Annotated[float | None, _parsed(quantities.as_weeks, "cells.not_weeks")]
Count = Annotated[int | None, _parsed(quantities.as_count, "cells.not_count")]
YesNo = Annotated[bool | None, _parsed(lambda text: _YES_NO.get(text.lower()), "cells.not_yes_or_no")]
Quartile = Annotated[str | None, _parsed(_quartile, "cells.not_quartile")]
Rank = Annotated[str | None, _parsed(_rank, "cells.not_rank")]
Issns = Annotated[Name | None, BeforeValidator(_issns)]
VenueType = Annotated[Name | None, BeforeValidator(_venue_type)]
Currency = Annotated[str | None, _parsed(quantities.as_currency, "cells.not_currency")]
