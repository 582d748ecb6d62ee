"""Whether a name can begin and end where it stands in an address.

The registry may lack the organisation that is meant. So a name counts only if what stands beside it cannot be
more of a longer name.
"""

from collegium.etl.resolve.institutions import geography
from collegium.etl.resolve.institutions import vocabulary as kinds
from collegium.etl.resolve.institutions.addresses import Kind, kind_of
from collegium.etl.resolve.institutions.scanning.address_words import AddressWords, NameSpan
from collegium.etl.resolve.institutions.scanning.candidates import NameCandidates
from collegium.etl.resolve.institutions.vocabulary import is_general
from collegium.text import has_han

LONGEST_NAME = 12  # words
_SIZES = range(1, LONGEST_NAME + 1)
_BODIES = kinds.DEPARTMENT | kinds.UNIT | kinds.ORGANISATION
_AND = {"and", "et", "und", "y", "e"}
_RESEARCH = {"res", "lab", "ai"} | kinds.COMPANY_FORMS


class Boundaries:
    def __init__(self, address: AddressWords, candidates: NameCandidates) -> None:
        self._address, self._candidates = address, candidates

    def allow(self, span: NameSpan) -> bool:
        return self._begins(span) and self._ends(span)

    def _begins(self, span: NameSpan) -> bool:
        """Whether a name can begin here, as after "Dept of Physics" and not after "Northern"."""
        head, link = self._address.head(span), self._address.words[span.start].link
        if not head or span.name.is_acronym or has_han(head[-1].term):
            return True
        before, first_two = head[-1], self._address.part_of[span.start : span.end][:2]
        if len(set(first_two)) > 1 and is_general([self._address.terms[span.start]]):
            return False  # as for "Sciences, University of Tokyo" after "School of Arts and"
        if len(head) == 1 and before.spelled.upper() in span.organisation.acronyms:
            return True
        if not link and (
            before.spelled in kinds.MODIFIERS or (len(head) == 1 and before.term in ("inst", "ctr"))
        ):
            return False
        if link != "of" and any(self._candidates.complete(span.start - size, span.start) for size in _SIZES):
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
        evident = (
            link or is_general([before.term]) or span.in_town or self._address.terms[span.start] == "univ"
        )
        is_unit = kind_of(span.name.spelling) <= Kind.UNIT
        return bool(evident) and any(word.term in _BODIES for word in head) and not (is_unit and link == "of")

    def _ends(self, span: NameSpan) -> bool:
        """Whether a name can end here, as before its town or a unit, and not before "of Technology"."""
        if not (tail := self._address.tail(span)) or has_han(tail[0].term):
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
        if span.end in self._address.countries or (
            is_distinct and self._address.are_capitals(span.end, len(tail))
        ):
            return True
        if after.link and after.link not in _AND:
            # A centre that is named for someone often drops its subject.
            named = "univ" not in span.name.terms and not is_general(span.name.terms[:2])
            return after.link == "for" and span.in_town and len(span.name.terms) > 2 and named
        if after.term in kinds.COMPANY_FORMS or any(
            self._candidates.complete(span.end, span.end + n) for n in _SIZES
        ):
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
