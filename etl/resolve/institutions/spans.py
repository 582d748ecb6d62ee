"""Find the names of known organisations in one address, with or without commas around them.

The registry may lack the organisation that is meant. So a name counts only if what stands beside it cannot be
more of a longer name, and if the address's town and country allow it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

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
    Name,
    Organisation,
    Ror,
    acronym_signature,
    name_terms,
    signature,
)
from collegium.etl.resolve.institutions.vocabulary import Word, is_common, is_general, words_in
from collegium.text import has_han, words

MOST_WORDS = 200  # of an address
LONGEST_NAME = 12  # words
PROMINENT = 8  # names and parts
_BETWEEN_PARTS = re.compile(r"[,，、;；:：()（）\[\]|!]| [-–—] |(?<=\w\w) ?/ ?(?=\w\w)")
_CAPITALS = re.compile(r"\b(?:[a-z]*[A-Z][.&]?){2,}[a-z]?(?![a-z])")
_SIZES = range(1, LONGEST_NAME + 1)
_BODIES = kinds.DEPARTMENT | kinds.UNIT | kinds.ORGANISATION
_COMPASS = {"north", "south", "east", "west"}
_OF_A_UNIVERSITY = {"sch", "fac", "dept", "lib", "hosp"}
_AND = {"and", "et", "und", "y", "e"}
_RESEARCH = {"res", "lab", "ai"} | kinds.COMPANY_FORMS


@dataclass(frozen=True)
class Span:
    """The words from `start` to before `end` are this name."""

    start: int
    end: int
    name: Name
    in_order: bool
    in_full: bool
    in_town: bool
    in_country: bool

    @property
    def organisation(self) -> Organisation:
        return self.name.organisation

    @property
    def is_familiar(self) -> bool:
        return not self.organisation.ror


class Address:
    def __init__(self, text: str, registry: Ror, countries: Sequence[str] = ()) -> None:
        """`countries` are those of the byline, which count if the text gives none."""
        self.text, self._registry, self._given = text, registry, countries
        self._found: dict[tuple[int, int], list[Span]] = {}
        self.parts = [part.strip(" .") for part in _BETWEEN_PARTS.split(text) if words_in(part.strip(" ."))]
        numbered = [(word, at) for at, part in enumerate(self.parts) for word in words_in(part)][:MOST_WORDS]
        self.words = [word for word, _ in numbered]
        self.part_of = [at for _, at in numbered]
        self.terms = tuple(word.term for word in self.words)

    def spans(self) -> list[Span]:
        """The organisations that it names. Of names that overlap, the longest counts."""
        chosen: list[Span] = []
        free = [True] * len(self.words)
        for size in range(min(LONGEST_NAME, len(free)), 0, -1):
            for start in range(len(free) - size + 1):
                if all(free[start : start + size]) and (spans := self._at(start, start + size)):
                    best = self._best([span for span in spans if self._begins(span) and self._ends(span)])
                    if best and not self._holds_a_whole(best):
                        chosen.append(self._university_of(best) or best)
                        free[start : start + size] = [False] * size
        return sorted(chosen, key=lambda span: span.start)

    def is_whole_part(self, span: Span) -> bool:
        return not self._head(span) and not self._tail(span)

    @cached_property
    def countries(self) -> dict[int, str]:
        """The countries that it names, by the place of their first word."""
        found = {}
        for end in range(1, len(self.words) + 1):
            last = end == len(self.words)
            if last or self.part_of[end] != self.part_of[end - 1] or self.words[end].link == "and":
                first = self.part_of.index(self.part_of[end - 1])
                for start in range(max(first, end - 4), end):
                    name = geography.without_postcode(" ".join(w.spelled for w in self.words[start:end]))
                    if (len(name) > 2 or name in ("uk", "us")) and (code := country_code(name)):
                        if start == first or self.words[start - 1].spelled not in kinds.MODIFIERS:
                            found[start] = code
                        break
        if len(self.parts) > 1 and (code := geography.country_in(self.parts[-1])):
            found.setdefault(self.part_of.index(self.part_of[-1]), code)
        return found

    def _at(self, start: int, end: int) -> list[Span]:
        """All that these words can be, whatever stands beside them."""
        if (start, end) not in self._found:
            self._found[start, end] = list(self._spans(start, end))
        return self._found[start, end]

    def _complete(self, start: int, end: int) -> list[Span]:
        fits = start >= 0 and end <= len(self.words)
        return [span for span in self._at(start, end) if not span.name.lacks_town] if fits else []

    def _spans(self, start: int, end: int) -> Iterator[Span]:
        terms = self.terms[start:end]
        signatures = [signature(terms)]
        if len(terms) == 1:
            signatures.append(acronym_signature(self.words[start].spelled))
        for wanted in signatures:
            for name in (*familiar().called(wanted), *self._registry.called(wanted)):
                in_order = name.is_acronym or all(map(_stands_for, terms, name.terms))
                in_town = self._has(name.organisation.town_terms, start, end)
                mistyped = in_town and not in_order and _is_mistyped(terms, name)
                if in_order or mistyped or all(map(_stands_for, sorted(terms), sorted(name.terms))):
                    in_order |= mistyped
                    in_full = name.is_acronym or mistyped or sorted(terms) == sorted(name.terms)
                    countries = self._countries_beside(start, end)
                    agrees = any(in_country(code, name.organisation.country) for code in countries)
                    span = Span(start, end, name, in_order, in_full, in_town, agrees)
                    # The right town makes up for a mistyped country, as in "Sydney, Austria".
                    allowed = agrees or not countries or (in_town and in_order and not name.lacks_town)
                    if allowed and self._is_plausible(span):
                        yield span

    def _is_plausible(self, span: Span) -> bool:
        name, terms = span.name, self.terms[span.start : span.end]
        if not (span.in_town or span.in_country) and self._is_lesser_known(name):
            return False
        if name.is_acronym:
            return self._may_be_acronym(span.start) and self._is_its_acronym(span)
        if self.part_of[span.start] != self.part_of[span.end - 1] and not span.in_order:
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
            return not geography.is_settlement(self.words[span.start].spelled) or self._is_no_town(span)
        return kind_of(name.spelling) > Kind.UNIT or span.in_town or not self._names_a_town(span)

    def _is_lesser_known(self, name: Name) -> bool:
        """Whether the name alone means another, as it does for a company's branch abroad."""
        organisation = name.organisation
        if not any(map(country_code, ASIDE.findall(organisation.name))):  # ROR's mark of a company
            return has_namesake(name_key(name.spelling), organisation.country)
        owners = map(self._registry.get, organisation.parents)
        is_branch = any(not owner or name_terms(owner.name)[0] == name.terms[0] for owner in owners)
        return is_branch and is_general(name.terms[1:])

    def _may_be_turned(self, span: Span) -> bool:
        """Whether its words can be in another order than the name's, as in "Oxford University"."""
        if order_matters(span.name.terms):
            # Both orders exist in the United States and Japan, so the country cannot tell.
            return span.in_town or (span.in_country and span.organisation.country not in ("US", "JP", "KR"))
        return "univ" in span.name.terms or len(span.name.terms) > 2

    def _may_be_shortened(self, span: Span) -> bool:
        """Whether its words can be abbreviations. In a name of two, Gazi is not short for Gaziantep."""
        typed, located = self.terms[span.start : span.end], span.in_town or span.in_country
        if len(typed) > 2:
            return located or span.in_order
        shortened = [term for term in span.name.terms if term not in typed and f"{term}s" not in typed]
        return len(typed) == 2 and is_general(shortened) and (located or span.in_order)

    def _needs_no_town(self, span: Span) -> bool:
        """ "Adam Mickiewicz University" needs no Poznań, while "University of Texas" needs its Austin."""
        own = [word.spelled for word in self.words[span.start : span.end] if not is_general([word.term])]
        if span.is_familiar or not own or not (span.in_order and span.in_full) or self._names_a_town(span):
            return False
        if geography.is_settlement(" ".join(own)) or campuses(name_key(" ".join(span.name.terms))):
            return False
        return "univ" in span.name.terms and (span.in_country or len(own) > 1)

    def _is_its_acronym(self, span: Span) -> bool:
        organisation, letters = span.organisation, len(span.name.terms[0])
        alone = self.is_whole_part(span) and not self.words[span.start].link
        if span.is_familiar:
            return letters > 2 or (alone and span.start == 0)
        if letters < 3 and not (alone and span.start == 0):
            return False
        if span.in_town:
            return True
        if organisation.prominence >= PROMINENT and letters > 2:
            return span.in_country or not self._names_a_town(span)
        is_university = kind_of(organisation.name) == Kind.UNIVERSITY
        if not alone or (organisation.town and self._names_a_town(span)):
            return False
        if span.in_country:
            return letters > 3 or is_university
        return letters > 4 or (is_university and (organisation.is_added or letters > 3))

    def _may_be_acronym(self, at: int) -> bool:
        part = self.parts[self.part_of[at]]
        if len(words_in(part)) == 1:
            is_place = (
                geography.is_settlement(part) if at or not part.isupper() else geography.country_in(part)
            )
            return not is_place
        return self._are_capitals(at, 1)

    def _are_capitals(self, start: int, count: int) -> bool:
        """Whether these words are written as acronyms are. The II of Toulouse II is none."""
        found = self.words[start : start + count]
        return all(word.spelled in self._capitals and not word.term.isdigit() for word in found)

    @cached_property
    def _capitals(self) -> set[str]:
        found = [] if self.text.isupper() else _CAPITALS.findall(self.text)
        return {"".join(words(word)) for word in found} - {"ix", "xi", "xii", "xiii"}

    def _begins(self, span: Span) -> bool:
        """Whether a name can begin here, as after "Dept of Physics" and not after "Northern"."""
        head, link = self._head(span), self.words[span.start].link
        if not head or span.name.is_acronym or has_han(head[-1].term):
            return True
        before, first_two = head[-1], self.part_of[span.start : span.end][:2]
        if len(set(first_two)) > 1 and is_general([self.terms[span.start]]):
            return False  # as for "Sciences, University of Tokyo" after "School of Arts and"
        if len(head) == 1 and before.spelled.upper() in span.organisation.acronyms:
            return True
        if not link and (
            before.spelled in kinds.MODIFIERS or (len(head) == 1 and before.term in ("inst", "ctr"))
        ):
            return False
        if link != "of" and any(self._complete(span.start - size, span.start) for size in _SIZES):
            return True
        if before.term == "univ":
            return False
        if not link and span.in_town and len(span.name.terms) > 3 and not is_general(span.name.terms):
            return True
        if len(span.name.terms) == 1 or (is_general(span.name.terms) and not span.name.lacks_town):
            return False
        if link in ("at", "the") or all(len(word.spelled) < 3 or word.spelled.isdigit() for word in head):
            return True
        if link in _AND and geography.is_settlement(" ".join(word.spelled for word in head)):
            return True
        evident = link or is_general([before.term]) or span.in_town or self.terms[span.start] == "univ"
        is_unit = kind_of(span.name.spelling) <= Kind.UNIT
        return bool(evident) and any(word.term in _BODIES for word in head) and not (is_unit and link == "of")

    def _ends(self, span: Span) -> bool:
        """Whether a name can end here, as before its town or a unit, and not before "of Technology"."""
        if not (tail := self._tail(span)) or has_han(tail[0].term):
            return True
        after, terms = tail[0], tuple(word.term for word in tail)
        town = span.organisation.town_terms
        if town and terms[: len(town)] == town:
            return True
        if span.name.is_acronym:
            # "SUNY Oswego" is another campus, and "CHU Toulouse" another hospital.
            is_short = len(span.name.terms[0]) < 4
            is_college = "coll" in terms and kinds.SUBJECT.isdisjoint(terms)
            has_sites = is_short or kind_of(span.organisation.name) == Kind.UNIVERSITY
            if has_sites and (is_college or geography.is_town(tail[-1].spelled)):
                return False
            if is_short and not span.is_familiar and after.term == "ctr":  # funders lend centres their names
                return False
            return not after.link.startswith(("of", "de")) and after.term != "univ"
        is_distinct = span.is_familiar or len(span.name.terms) > 1
        if span.end in self.countries or (is_distinct and self._are_capitals(span.end, len(tail))):
            return True
        if after.link and after.link not in _AND:
            # A centre that is named for someone often drops its subject.
            named = "univ" not in span.name.terms and not is_general(span.name.terms[:2])
            return after.link == "for" and span.in_town and len(span.name.terms) > 2 and named
        if after.term in kinds.COMPANY_FORMS or any(self._complete(span.end, span.end + n) for n in _SIZES):
            return True
        if after.link:
            return after.term in _BODIES | {"univ"}
        if len(span.name.terms) == 1 and not span.is_familiar:
            return after.term in _RESEARCH
        if after.term.isdigit():  # a postcode or a house's number, unlike the 8 of Paris 8
            return len(after.term) > 2 or not kinds.STREET.isdisjoint(terms)
        if len(tail) > 1 and (tail[1].term.isdigit() or tail[1].term in kinds.STREET):
            return True
        if len(span.name.terms) > 2 and geography.is_town(" ".join(word.spelled for word in tail)):
            return kind_of(span.name.spelling) != Kind.UNIVERSITY  # which would be another campus
        body = next((at for at, term in enumerate(terms) if term in _BODIES), None)
        if body is None or not is_general(terms[:body]):
            return False
        # "Yale University College of Law" is a unit, and "Jordan University College" is not.
        is_unit = terms[body] != "coll" or not kinds.SUBJECT.isdisjoint(terms)
        return is_unit and (span.is_familiar or kind_of(span.name.spelling) > Kind.UNIT)

    def _is_no_town(self, span: Span) -> bool:
        """Whether Stanford is the university, as in "Stanford Law School" and "Stanford / Acme"."""
        if tail := self._tail(span):
            return span.is_familiar and (tail[0].link == "and" or any(w.term == "sch" for w in tail[1:]))
        return span.is_familiar and span.start == 0 and not any(map(geography.is_settlement, self.parts[1:]))

    def _holds_a_whole(self, span: Span) -> bool:
        """Whether the whole counts instead, as in "Institute of Physics, Czech Academy of Sciences"."""
        first, last = self.part_of[span.start], self.part_of[span.end - 1]
        if first != last and kind_of(self.parts[first]) not in (Kind.UNKNOWN, Kind.UNIVERSITY):
            wholes = filter(self.is_whole_part, self._complete(self.part_of.index(last), span.end))
            return any(kind_of(whole.name.spelling) == Kind.UNIVERSITY for whole in wholes)
        return False

    def _university_of(self, span: Span) -> Span | None:
        """The university whose name begins that of its hospital, school or library."""
        for end in range(span.end - 1, span.start, -1):
            if any(term in _OF_A_UNIVERSITY or term.endswith("医院") for term in self.terms[end : span.end]):
                inner = self._complete(span.start, end)
                if found := [each for each in inner if kind_of(each.name.spelling) == Kind.UNIVERSITY]:
                    return self._best(found)
        return None

    def _best(self, spans: list[Span]) -> Span | None:
        """The one that fits best. Of equals, one must be far better known than the rest."""

        if len(spans) < 2:
            return next(iter(spans), None)
        active = [span for span in spans if not span.organisation.ceased]
        if any(span.in_town and span.in_order and not span.name.lacks_town for span in active):
            spans = active  # "Sorbonne University, Paris" is not the former Paris-Sorbonne University
        rors = {span.organisation.ror for span in spans if "syst" not in name_terms(span.organisation.name)}

        def fit(span: Span) -> tuple[object, ...]:
            name, organisation = span.name, span.organisation
            return (
                span.in_country,
                span.in_town and (name.lacks_town or name.is_acronym or not span.in_order),
                not name.lacks_town or span.in_town,
                span.is_familiar,
                span.in_town and len(organisation.town_terms),
                not name.is_acronym,
                span.in_full,
                span.in_order,
                not organisation.ceased,
                "syst" not in name_terms(organisation.name),
                rors.isdisjoint(organisation.parents),
                name.is_acronym or name.spelling in self.text,  # 東北大学 is in Japan, and 东北大学 is not
                name.is_acronym or name.spelling == organisation.name,
            )

        top = max(map(fit, spans))
        equals = {span.organisation.ror or span.organisation.name: span for span in spans if fit(span) == top}
        best, *rest = sorted(equals.values(), key=lambda span: -span.organisation.prominence)
        if not rest:
            return best
        lead = best.organisation.prominence / max(rest[0].organisation.prominence, 1)
        return best if lead >= 2 and best.organisation.prominence > 3 and not best.name.lacks_town else None

    def _head(self, span: Span) -> list[Word]:
        return self.words[self.part_of.index(self.part_of[span.start]) : span.start]

    def _tail(self, span: Span) -> list[Word]:
        part = self.part_of[span.end - 1]
        return self.words[span.end : self.part_of.index(part) + self.part_of.count(part)]

    def _has(self, town: tuple[str, ...], start: int, end: int) -> bool:
        """Whether the town stands outside these words, and is not a part of another name."""
        size = len(town)
        return bool(town) and any(
            self.terms[at : at + size] == town and not start - size < at < end
            for at, term in enumerate(self.terms)
            if term == town[0]
        )

    def _countries_beside(self, start: int, end: int) -> Sequence[str]:
        found = [
            code
            for at, code in self.countries.items()
            if at >= end and (self.words[at].link in ("", "in") or self.part_of[at] != self.part_of[at - 1])
        ]
        return [*found, *(["US"] if "GE" in found else [])] or self._given  # Georgia is a state too

    def _names_a_town(self, span: Span) -> bool:
        before = self.parts[:1] if self.part_of[span.start] == 1 else []
        return any(map(geography.is_town, before + self.parts[self.part_of[span.end - 1] + 1 :]))


def _is_full_title(span: Span) -> bool:
    """A university's long name is its own, though each word is general."""
    terms = span.name.terms
    return span.in_order and span.in_full and "univ" in terms and len(terms) > 3 and not is_common(terms)


def _is_mistyped(typed: Sequence[str], name: Name) -> bool:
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
