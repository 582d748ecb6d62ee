"""Choose among the known names in one address, which may have no commas around them."""

from collections.abc import Sequence

from collegium.etl.resolve.institutions.addresses import Kind, kind_of
from collegium.etl.resolve.institutions.registry import (
    Ror,
    name_terms,
)
from collegium.etl.resolve.institutions.scanning.address_words import AddressWords, NameSpan
from collegium.etl.resolve.institutions.scanning.boundaries import LONGEST_NAME, Boundaries
from collegium.etl.resolve.institutions.scanning.candidates import NameCandidates

_OF_A_UNIVERSITY = {"sch", "fac", "dept", "lib", "hosp"}


class Address(AddressWords):
    def __init__(self, text: str, registry: Ror, countries: Sequence[str] = ()) -> None:
        super().__init__(text, countries)
        self._registry = registry

    def spans(self) -> list[NameSpan]:
        """The organisations that it names. Of names that overlap, the longest counts."""
        chosen: list[NameSpan] = []
        boundaries = Boundaries(self, candidates := NameCandidates(self, self._registry))
        free = [True] * len(self.words)
        for size in range(min(LONGEST_NAME, len(free)), 0, -1):
            for start in range(len(free) - size + 1):
                if all(free[start : start + size]) and (spans := candidates.at(start, start + size)):
                    best = self._best([*filter(boundaries.allow, spans)])
                    if best and not self._holds_a_whole(best, candidates):
                        chosen.append(self._university_of(best, candidates) or best)
                        free[start : start + size] = [False] * size
        return sorted(chosen, key=lambda span: span.start)

    def _holds_a_whole(self, span: NameSpan, candidates: NameCandidates) -> bool:
        """Whether the whole counts instead, as in "Institute of Physics, Czech Academy of Sciences"."""
        first, last = self.part_of[span.start], self.part_of[span.end - 1]
        if first != last and kind_of(self.parts[first]) not in (Kind.UNKNOWN, Kind.UNIVERSITY):
            wholes = filter(self.is_whole_part, candidates.complete(self.part_of.index(last), span.end))
            return any(kind_of(whole.name.spelling) == Kind.UNIVERSITY for whole in wholes)
        return False

    def _university_of(self, span: NameSpan, candidates: NameCandidates) -> NameSpan | None:
        """The university whose name begins that of its hospital, school or library."""
        for end in range(span.end - 1, span.start, -1):
            if any(term in _OF_A_UNIVERSITY or term.endswith("医院") for term in self.terms[end : span.end]):
                inner = candidates.complete(span.start, end)
                if found := [span for span in inner if kind_of(span.name.spelling) == Kind.UNIVERSITY]:
                    return self._best(found)
        return None

    def _best(self, spans: list[NameSpan]) -> NameSpan | None:
        """The one that fits best. Of equals, one must be far better known than the rest."""

        if len(spans) < 2:
            return next(iter(spans), None)
        active = [span for span in spans if not span.organisation.ceased]
        if any(span.in_town and span.in_order and not span.name.lacks_town for span in active):
            spans = active  # "Sorbonne University, Paris" is not the former Paris-Sorbonne University
        rors = {span.organisation.ror for span in spans if "syst" not in name_terms(span.organisation.name)}

        def fit(span: NameSpan) -> tuple[object, ...]:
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
