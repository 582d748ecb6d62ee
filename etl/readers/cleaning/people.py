"""A byline, and what an export says of its people elsewhere in the record."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from collegium import limits
from collegium.countries import address_country
from collegium.etl.resolve.authors.names import Name, parse_name
from collegium.tables.cells import as_orcid
from collegium.text import HAN, words

Author = dict[str, Any]

EMAIL = re.compile(r"(?<![\w.+'-])[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
_NOBODY = re.compile(
    r"\W*(?:anon(?:ymous)?|others|et\.? al|no author name available|unknown|佚名|等|本[报刊]..[员部]?)?\W*",
    re.I,
)
_SIGNED = re.compile(r"\b(?:Electronic address|E-?mail)\b:?", re.I)
_UNIVERSITY = re.compile(
    rf"^[{HAN}]{{2,20}}?(?:大学|学院|医院|公司)"
    r"|(?:^|(?<=,))[^,\d]{0,80}Universi(?!ty (?:Park|City|Road|Street|Ave|Drive))[^,\d]{2,80}(?=,|$)"
)
_CHINESE_NAME = re.compile(f"[{HAN}·]{{2}}")
_BETWEEN_NAMES = re.compile(rf"[,，]|(?<=[{HAN}]{{2}})\s+(?=[{HAN}]{{2}})")
_MOST_EMAILS = 100  # each is compared with every name


def is_somebody(name: str) -> bool:
    return not _NOBODY.fullmatch(name[:100])


def split_names(text: str) -> list[str]:
    """The names in a field that should hold one. "Oakes, Mira" and "王, 伟" are one each."""
    names = []
    for piece in re.split("[;；、]", text):
        parts = [part for between in _BETWEEN_NAMES.split(piece) if (part := between.strip())]
        chinese = sum(bool(_CHINESE_NAME.match(part)) for part in parts) >= 2
        several = chinese or (len(parts) > 2 and all(" " in part for part in parts))
        names += parts if several else [piece.strip(" ,")]
    return names


class Byline:
    def __init__(self, names: Iterable[str]) -> None:
        self.authors: list[Author] = [
            {"name": name.strip(), "affiliations": [], "countries": []} for name in names if is_somebody(name)
        ]
        self._named = [(parse_name(author["name"]), author) for author in self.authors]
        self._by_block: dict[str, list[tuple[Name, Author]]] = defaultdict(list)
        for name, author in self._named:
            self._by_block[name.block].append((name, author))

    def called(self, text: str) -> list[Author]:
        wanted = parse_name(text)
        alike = self._by_block[wanted.block]
        exact = [author for name, author in alike if name == wanted]
        return exact or [author for name, author in alike if name.fits(wanted)]

    def only(self, text: str) -> Author | None:
        return found[0] if len(found := self.called(text)) == 1 else None

    def add_addresses(self, addresses: Iterable[str]) -> None:
        """Addresses that name no author are used only where that leaves no doubt."""
        listed = list(dict.fromkeys(filter(None, map(str.strip, addresses))))
        if len(self.authors) > 1 and len(listed) > 1:
            listed = _common_institution(listed)
        for author in self.authors:
            for address in listed:
                affiliate(author, address, signed=len(self.authors) == 1)

    def add_orcids(self, entries: Iterable[str]) -> None:
        """Read entries such as "Oakes, Mira/0000-0002-1825-0097"."""
        for entry in entries:
            who, _, orcid = entry.strip().rpartition("/")
            if author := self.only(who):
                author["orcid"] = as_orcid(orcid)

    def add_emails(self, text: str) -> None:
        """An e-mail address is that of the only author, or of the only one whose name it spells."""
        emails = EMAIL.findall(text)[:_MOST_EMAILS]
        for email in emails:
            parts = re.findall("[a-z]+", email.partition("@")[0].lower())
            spelled = [
                (name, author)
                for name, author in self._named
                if any(_spells(parts, word) for word in (name.surname, *name.given))
            ]
            if len(emails) == len(self.authors) == 1:
                self.authors[0]["email"] = email
            elif len(spelled) == 1 and _spells(parts, spelled[0][0].surname):
                spelled[0][1].setdefault("email", email)


def affiliate(author: Author, address: str, signed: bool = True) -> None:
    """If `signed`, an e-mail address in it is this author's."""
    if "@" in address:
        if signed and len(emails := EMAIL.findall(address)) == 1:
            author.setdefault("email", emails[0])
        address = _SIGNED.sub("", EMAIL.sub("", address))
    address = address.strip(" .,;")[: limits.NAME_CHARACTERS]
    if words(address) and address not in author["affiliations"]:
        author["affiliations"].append(address)
        if (country := address_country(address)) and country not in author["countries"]:
            author["countries"].append(country)


def without_shared_emails(authors: list[Author]) -> list[Author]:
    """Some journals repeat the corresponding author's e-mail under every name."""
    owners = Counter(author.get("email") for author in authors)
    return [
        author | {"email": None} if author and owners[author.get("email")] > 1 else author
        for author in authors
    ]


def _common_institution(addresses: Sequence[str]) -> list[str]:
    """The university of which all these are departments, with its country."""
    found = {(*map(str.strip, _UNIVERSITY.findall(address)[:1]),) for address in addresses}
    if len(found) > 1 or not (name := found.pop()):
        return []
    country = addresses[0].rpartition(",")[2].strip()
    sure = {address_country(address.rstrip(".")) for address in addresses}
    return [f"{name[0]}, {country}" if len(sure) == 1 and None not in sure else name[0]]


def _spells(parts: list[str], word: str) -> bool:
    # A short name can stand inside another by chance.
    return any(word in part for part in parts) if len(word) > 3 else len(word) > 1 and word in parts
