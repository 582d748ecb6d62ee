"""The known names that some words of an address can be, if its town and country allow it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from rapidfuzz.distance import OSA

from collegium.countries import country_code
from collegium.etl.resolve.institutions import geography
from collegium.etl.resolve.institutions import vocabulary as kinds
from collegium.etl.resolve.institutions.addresses import Kind, kind_of
from collegium.etl.resolve.institutions.familiar import familiar
from collegium.etl.resolve.institutions.keys import (
    ASIDE,
    campuses,
    has_namesake,
    in_country,
    name_key,
    order_matters,
)
from collegium.etl.resolve.institutions.registry import (
    OrganisationName,
    Ror,
    acronym_signature,
    name_terms,
    signature,
)
from collegium.etl.resolve.institutions.scanning.address_words import AddressWords, NameSpan
from collegium.etl.resolve.institutions.vocabulary import is_common, is_general
from collegium.text import has_han

PROMINENT = 8  # names and parts
_COMPASS = {"north", "south", "east", "west"}


class NameCandidates:
    def __init__(self, address: AddressWords, registry: Ror) -> None:
        self._address, self._registry = address, registry
        self._found: dict[tuple[int, int], list[NameSpan]] = {}

    def at(self, start: int, end: int) -> list[NameSpan]:
        """All that these words can be, whatever stands beside them."""
        if (start, end) not in self._found:
            self._found[start, end] = list(self._spans(start, end))
        return self._found[start, end]

    def complete(self, start: int, end: int) -> list[NameSpan]:
        fits = start >= 0 and end <= len(self._address.words)
        return [span for span in self.at(start, end) if not span.name.lacks_town] if fits else []

    def _spans(self, start: int, end: int) -> Iterator[NameSpan]:
        terms = self._address.terms[start:end]
        signatures = [signature(terms)]
        if len(terms) == 1:
            signatures.append(acronym_signature(self._address.words[start].spelled))
        for wanted in signatures:
            for name in (*familiar().called(wanted), *self._registry.called(wanted)):
                in_order = name.is_acronym or all(map(_stands_for, terms, name.terms))
                in_town = self._address.has(name.organisation.town_terms, start, end)
                mistyped = in_town and not in_order and _is_mistyped(terms, name)
                if in_order or mistyped or all(map(_stands_for, sorted(terms), sorted(name.terms))):
                    in_order |= mistyped
                    in_full = name.is_acronym or mistyped or sorted(terms) == sorted(name.terms)
                    countries = self._address.countries_beside(start, end)
                    agrees = any(in_country(code, name.organisation.country) for code in countries)
                    span = NameSpan(start, end, name, in_order, in_full, in_town, agrees)
                    # The right town makes up for a mistyped country, as in "Sydney, Austria".
                    allowed = agrees or not countries or (in_town and in_order and not name.lacks_town)
                    if allowed and self._is_plausible(span):
                        yield span

    def _is_plausible(self, span: NameSpan) -> bool:
        name, terms = span.name, self._address.terms[span.start : span.end]
        if not (span.in_town or span.in_country) and self._is_lesser_known(name):
            return False
        if name.is_acronym:
            return self._address.may_be_acronym(span.start) and self._is_its_acronym(span)
        if self._address.part_of[span.start] != self._address.part_of[span.end - 1] and not span.in_order:
            return False
        if not span.in_order and not self._may_be_turned(span):
            return False
        if not span.in_full and not self._may_be_shortened(span):
            return False
        if name.lacks_town:
            return span.in_town or self._needs_no_town(span)
        if is_general(terms):
            national = not kinds.NATIONAL.isdisjoint(terms)
            return span.is_familiar or span.in_town or (span.in_country and national) or _is_full_title(span)
        if is_general(term for term in terms if term not in _COMPASS):
            return span.in_town or span.in_country or _is_full_title(span)
        if len(terms) == 1 and not has_han(terms[0]):
            return not geography.is_settlement(self._address.words[span.start].spelled) or self._is_no_town(
                span
            )
        return kind_of(name.spelling) > Kind.UNIT or span.in_town or not self._address.names_a_town(span)

    def _is_lesser_known(self, name: OrganisationName) -> bool:
        """Whether the name alone means another, as it does for a company's branch abroad."""
        organisation = name.organisation
        if not any(map(country_code, ASIDE.findall(organisation.name))):  # ROR's mark of a company
            return has_namesake(name_key(name.spelling), organisation.country)
        owners = map(self._registry.get, organisation.parents)
        is_branch = any(not owner or name_terms(owner.name)[0] == name.terms[0] for owner in owners)
        return is_branch and is_general(name.terms[1:])

    def _may_be_turned(self, span: NameSpan) -> bool:
        """Whether its words can be in another order than the name's, as in "Oxford University"."""
        if order_matters(span.name.terms):
            # Both orders exist in the United States and Japan, so the country cannot tell.
            return span.in_town or (span.in_country and span.organisation.country not in ("US", "JP", "KR"))
        return "univ" in span.name.terms or len(span.name.terms) > 2

    def _may_be_shortened(self, span: NameSpan) -> bool:
        """Whether its words can be abbreviations. In a name of two, Gazi is not short for Gaziantep."""
        typed, located = self._address.terms[span.start : span.end], span.in_town or span.in_country
        if len(typed) > 2:
            return located or span.in_order
        shortened = [term for term in span.name.terms if term not in typed and f"{term}s" not in typed]
        return len(typed) == 2 and is_general(shortened) and (located or span.in_order)

    def _needs_no_town(self, span: NameSpan) -> bool:
        """ "Adam Mickiewicz University" needs no Poznań, while "University of Texas" needs its Austin."""
        own = [
            word.spelled for word in self._address.words[span.start : span.end] if not is_general([word.term])
        ]
        if (
            span.is_familiar
            or not own
            or not (span.in_order and span.in_full)
            or self._address.names_a_town(span)
        ):
            return False
        if geography.is_settlement(" ".join(own)) or campuses(name_key(" ".join(span.name.terms))):
            return False
        return "univ" in span.name.terms and (span.in_country or len(own) > 1)

    def _is_its_acronym(self, span: NameSpan) -> bool:
        organisation, letters = span.organisation, len(span.name.terms[0])
        alone = self._address.is_whole_part(span) and not self._address.words[span.start].link
        if span.is_familiar:
            return letters > 2 or (alone and span.start == 0)
        if letters < 3 and not (alone and span.start == 0):
            return False
        if span.in_town:
            return True
        if organisation.prominence >= PROMINENT and letters > 2:
            return span.in_country or not self._address.names_a_town(span)
        is_university = kind_of(organisation.name) == Kind.UNIVERSITY
        if not alone or (organisation.town and self._address.names_a_town(span)):
            return False
        if span.in_country:
            return letters > 3 or is_university
        return letters > 4 or (is_university and (organisation.is_added or letters > 3))

    def _is_no_town(self, span: NameSpan) -> bool:
        """Whether Stanford is the university, as in "Stanford Law School" and "Stanford / Acme"."""
        if tail := self._address.tail(span):
            return span.is_familiar and (tail[0].link == "and" or any(w.term == "sch" for w in tail[1:]))
        return (
            span.is_familiar
            and span.start == 0
            and not any(map(geography.is_settlement, self._address.parts[1:]))
        )


def _is_full_title(span: NameSpan) -> bool:
    """A university's long name is its own, though each word is general."""
    terms = span.name.terms
    return span.in_order and span.in_full and "univ" in terms and len(terms) > 3 and not is_common(terms)


def _is_mistyped(typed: Sequence[str], name: OrganisationName) -> bool:
    """Whether one long word of it has one wrong letter."""
    wrong = [pair for pair in zip(typed, name.terms, strict=True) if pair[0] != pair[1]]
    if len(typed) < 2 or len(wrong) != 1 or min(map(len, wrong[0])) < 7:
        return False
    return OSA.distance(*wrong[0]) == 1 and not geography.is_settlement(wrong[0][0])


@lru_cache(maxsize=200_000)
def _stands_for(typed: str, term: str) -> bool:
    """Whether it is the term or its abbreviation. Bern and Indian are not short for Bernardo and Indiana."""
    if typed == term or typed == f"{term}s" or term == f"{typed}s":
        return True
    if len(typed) < 3 or not term.startswith(typed) or not typed.isascii() or not typed.isalpha():
        return False
    if is_general([term]) or is_general([typed]):
        return is_general([term])
    return len(term) - len(typed) > 1 and not geography.is_settlement(typed)
