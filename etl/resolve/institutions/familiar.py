"""The organisations of `names.toml`: campuses, and those that people know by a short name."""

from collections import defaultdict
from functools import cache

from collegium.etl.resolve.institutions.keys import listed
from collegium.etl.resolve.institutions.registry import Organisation, Registry
from collegium.etl.resolve.institutions.vocabulary import facts
from collegium.text import has_han


@cache
def familiar() -> Registry:
    return Registry(familiar_organisations())


@cache
def familiar_organisations() -> list[Organisation]:
    tables = facts("names")
    others, homes = defaultdict[str, list[str]](list), {}
    for country, names in [*tables["also"].items(), *tables["typed"].items()]:
        for usual, spellings in names.items():
            others[usual] += listed(spellings)
            homes[usual] = country
    usual_names = {name: usual for usual, names in others.items() for name in names}
    campuses = []
    for system, towns in tables["campuses"].items():
        # "UC Davis" is a campus, and there is no "University of Illinois Urbana-Champaign Chicago".
        short = [name for name in others.get(system, ()) if len(name) < 10]
        for town in listed(towns):
            names = [f"{name}, {town}" for name in (system, *short)]
            if has_han(town):  # the same campus as one in English
                english = next(filter(None, (usual_names.get(f"{name} {town}") for name in short)))
                names[0] = english.replace(system, f"{system},")
            names += others.pop(f"{system} {town}", ())
            campuses.append(Organisation(None, tuple(names), country=homes.get(system), town=town))
    return campuses + [Organisation(None, (name, *others[name]), country=homes[name]) for name in others]
