"""Read OpenReview's profiles, and say what each adds to a reviewer or to the submissions of its owner.

A profile gives names, an address, an ORCID and expertise. Current posts become affiliations and declared
domains, past posts `other_affiliations`, and relations declared collaborators. It makes nobody a reviewer,
unless the file is named for the committee, as `reviewers.json` is.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from collegium import limits
from collegium.errors import InputError
from collegium.etl.resolve.committees.domains import organisation_domain
from collegium.etl.resolve.committees.stays import stay_entry
from collegium.etl.resolve.institutions.addresses import places_in
from collegium.notices import Notice
from collegium.tables.bylines import person_fields
from collegium.tables.cells import as_orcid, as_year
from collegium.tables.fields import Person
from collegium.tables.records import Reviewer, Submission
from collegium.tables.typed_names import unnamed

_PARTS = {"names", "emails", "preferredEmail", "history", "relations"}
_MASKED = re.compile(r"\*+@")  # OpenReview shows even a chair only the domain


def is_profile(values: dict[str, Any]) -> bool:
    content = values.get("content")
    return isinstance(content, dict) and "title" not in content and not _PARTS.isdisjoint(content)


def is_institution(place: dict[str, Any]) -> bool:
    """An independent researcher has to type some domain, and it can be anybody's."""
    name = str(place.get("name") or "")[: limits.NAME_CHARACTERS]
    return bool(places_in(name, whole=False) if name else organisation_domain(str(place.get("domain"))))


def person_called(key: str, name: str = "") -> Person:
    """A key such as "~Ann_Lee1" names a profile. Someone without one goes by their address."""
    if key.startswith("~"):
        spelled = key[1:].rstrip("0123456789").replace("_", " ")
        return Person.parse({"id": key, "name": name or spelled or key})
    return Person.parse({"name": name or key, "email": key.lower() if "@" in key else None})


@dataclass(frozen=True)
class MemberProfile:
    owner: Reviewer  # as they would be on the committee
    aliases: list[str]  # every profile id and address, in lower case
    related: list[str]  # the profile ids and addresses of their relations

    @classmethod
    def parse(cls, key: object, content: dict[str, Any]) -> "MemberProfile":
        if not (isinstance(key, str) and key.startswith("~")):
            raise InputError(Notice("conference_systems.no_profile_id"))
        names = sorted(_objects(content.get("names")), key=lambda name: not name.get("preferred"))
        listed = _strings(*(content.get(part) for part in ("preferredEmail", "emailsConfirmed", "emails")))
        addresses = [address.lower() for address in listed if "@" in address]
        whole = [address for address in addresses if not _MASKED.match(address)]
        history = [*_history(content.get("history"))]
        current = [post for post in history if not post.until]
        # An address that is left from an earlier post counts as that post does.
        dated = {organisation_domain(post.domain) for post in history}
        domains = [domain for domain in map(organisation_domain, addresses) if domain not in dated]
        relations = _objects(content.get("relations"))
        related = _strings(*(entry.get(part) for entry in relations for part in ("username", "email")))
        called = (person_called(other).name for other in related if other.startswith("~"))
        owner = {
            "id": key,
            "author_id": key,
            "name": person_called(key, next(iter(_strings(*map(_name, names))), "")).name,
            "email": next(iter(whole), None),
            "orcid": as_orcid(str(content.get("orcid")).strip().rstrip("/")),
            "affiliation": _strings([post.name for post in current]),
            "country": next((post.country for post in current if post.country), None),
            "areas": _strings(*(entry.get("keywords") for entry in _objects(content.get("expertise")))),
            "domains": _strings([post.domain for post in current], domains),
            "collaborators": _strings(*map(_name, relations), [*called]),
            "other_affiliations": _strings([post.entry for post in history if post.until]),
        }
        aliases = _strings(key, *(name.get("username") for name in names), whole)
        return cls(Reviewer.parse(owner), [alias.lower() for alias in aliases], related)


@dataclass(frozen=True)
class _Post:
    name: str
    domain: str
    country: object
    until: int | None

    @property
    def entry(self) -> str:
        return stay_entry(self.name, self.domain, self.until)


class Profiles:
    """The profiles of a load. One person can be listed by one of their aliases, and write by another."""

    def __init__(self, profiles: Iterable[MemberProfile], committee: Iterable[Reviewer]) -> None:
        self._by_alias = {alias: profile for profile in profiles for alias in profile.aliases}
        self._members: dict[str, Reviewer] = {}
        for reviewer in committee:
            if profile := self.of(reviewer.person, reviewer.id):
                self._members.setdefault(profile.owner.key, reviewer)

    def of(self, person: Person, listed_as: str | None = None) -> MemberProfile | None:
        keys = _strings(listed_as, person.id, person.email)
        return next(filter(None, (self._by_alias.get(key.lower()) for key in keys)), None)

    def reviewer_called(self, alias: str) -> str:
        """The committee's id of whoever has this alias."""
        profile = self._by_alias.get(alias.lower())
        return member.key if profile and (member := self._members.get(profile.owner.key)) else alias

    def for_reviewer(self, reviewer: Reviewer, profile: MemberProfile) -> Reviewer:
        """What the committee's list says prevails, but for a name that was made from an id."""
        kept = {name: value for name, value in reviewer if value and not isinstance(value, list)}
        if reviewer.name == person_called(reviewer.key).name:
            del kept["name"]
        given = {name: value for name, value in kept.items() if getattr(profile.owner, name)}
        ids = {"id": reviewer.key, "author_id": _author_id(reviewer, profile)}
        return profile.owner.model_copy(update=given | ids | {"collaborators": self._relations(profile)})

    def for_submission(self, submission: Submission) -> Submission:
        """The whole byline, with the institutions and relations of those who have a profile here."""
        found = [self.of(author) for author in submission.authors]
        profiles = [*filter(None, found)]
        return Submission.parse(
            {
                "id": submission.id,
                "title": submission.title,
                "authors": [*map(self._author, submission.authors, found)],
                "domains": _strings(*(profile.owner.domains for profile in profiles)),
                "collaborators": _strings(*map(self._relations, profiles)),
                "other_affiliations": _strings(*(profile.owner.other_affiliations for profile in profiles)),
            }
        )

    def _author(self, author: Person, profile: MemberProfile | None) -> Person:
        if not profile:
            return author
        owner = profile.owner
        update = {
            "id": _author_id(self._members.get(owner.key, owner), profile),
            "name": owner.name if author.name == unnamed(author.email or "") else author.name,
            "email": author.email or owner.email,
            "orcid": author.orcid or owner.orcid,
            "affiliations": _strings(author.affiliations, owner.affiliation),
        }
        return author.model_copy(update=update)

    def _relations(self, profile: MemberProfile) -> list[str]:
        """Each relation as this profile names them, and as their own does."""
        others = filter(None, (self._by_alias.get(key.lower()) for key in profile.related))
        return _strings(profile.owner.collaborators, [other.owner.name for other in others])


def _author_id(reviewer: Reviewer, profile: MemberProfile) -> str:
    """An author's id that the committee gives leads to their papers. An address only stood in for one."""
    given = reviewer.author_id
    return given if given and "@" not in given else profile.owner.key


def _history(entries: object) -> Iterator[_Post]:
    for entry in _objects(entries):
        for place in filter(is_institution, _objects([entry.get("institution")])):
            name, domain = (str(place.get(part) or "").strip() for part in ("name", "domain"))
            yield _Post(name, domain, place.get("country"), as_year(str(entry.get("end"))))


def _name(entry: dict[str, Any]) -> object:
    return person_fields(entry).get("name")


def _objects(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _strings(*values: object) -> list[str]:
    """The different texts among these values and their items."""
    items = (item for value in values for item in (value if isinstance(value, list) else [value]))
    return list(dict.fromkeys(item.strip() for item in items if isinstance(item, str) and item.strip()))
