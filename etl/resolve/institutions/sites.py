"""Tell apart the institutions outside ROR that have one name, by where their addresses are."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from collegium.etl.resolve.institutions import geography
from collegium.etl.resolve.institutions.addresses import Place
from collegium.etl.resolve.institutions.keys import in_country
from collegium.etl.resolve.institutions.vocabulary import terms


class Site(NamedTuple):
    """Where an address puts a name. What it does not say is empty."""

    key: str
    country: str
    town: str
    is_confidential: bool = False

    @classmethod
    def of(cls, place: Place) -> "Site":
        return cls(place.key, place.country or "", " ".join(terms(place.town or "")), place.is_confidential)

    @classmethod
    def stored(cls, text: str) -> "Site":
        key, country, town, *confidential = text.split("|")
        return cls(key, country, town, bool(confidential))

    def __str__(self) -> str:
        return "|".join(self[:3]) + "|confidential" * self.is_confidential

    @property
    def own_key(self) -> str:
        nation = terms(geography.country_name(self.country)) if self.country else ()
        return " ".join(filter(None, (self.key, self.town, *nation)))

    def among(self, sites: Collection["Site"]) -> "Site":
        """Only as much as tells it from the others of its name. A confidential one parts no public one."""
        public = [site for site in sites if not site.is_confidential]
        if not self.is_confidential or any(map(self._is_at, public)):
            sites = public
        countries = {site.country for site in sites if self.town and site.town == self.town} - {""}
        country = self.country or (countries.pop() if len(countries) == 1 else "")
        near = [site for site in sites if in_country(country, site.country)]
        towns = {site.town for site in near} - {""}
        # "Leeds Kiln Museum" is one, wherever its people are.
        by_town = len(towns) > 1 and not any(f" {town} " in f" {self.key} " for town in towns)
        return Site(self.key, country if len(near) < len(sites) else "", self.town if by_town else "")

    def _is_at(self, other: "Site") -> bool:
        same_town = not self.town or other.town in ("", self.town)
        return same_town and in_country(self.country, other.country)


def at_site(place: Place, site: Site) -> Place:
    """The place under a key and a name that say where it is, as "Kiln Works (Austria)" does."""
    where = [site.town and place.town, site.country and geography.country_name(site.country)]
    if not any(where):
        return place
    return replace(place, key=site.own_key, name=f"{place.name} ({', '.join(filter(None, where))})")


def possible_keys(place: Place) -> set[str]:
    """The keys that a place can have, whatever others bear its name."""
    if place.ror or not (place.country or place.town):
        return {place.key}
    key, country, town, _ = Site.of(place)
    return {Site(key, nation, where).own_key for nation in ("", country) for where in ("", town)}
