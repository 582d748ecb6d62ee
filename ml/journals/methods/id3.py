"""The published method: an ID3 tree gives each venue a class, by keywords, impact and volume."""

from functools import cached_property

from collegium.errors import NotReadyError
from collegium.ml.arrays import Integers
from collegium.ml.journals.methods.scoring import Resemblance, VenueMethod, VenueScores
from collegium.notices import Notice

RETURNED_ABOVE = 0.25


class Id3Method(VenueMethod):
    def score(self, resemblance: Resemblance) -> VenueScores:
        model, (_, comparison) = self.model, self._papers(resemblance)
        if not model.id3:
            raise NotReadyError(Notice("journals.no_tree"))
        cosines = model.attributes.cosines(comparison.question)
        classes, order, rules = model.id3.classify(cosines, self._impact_levels, model.attributes.volume)
        strong = (classes > RETURNED_ABOVE) & (cosines > 0) & resemblance.fitting
        return VenueScores(classes, strong, order, rules=rules)

    @cached_property
    def _impact_levels(self) -> Integers:
        return self.model.attributes.impact(self.impact)
