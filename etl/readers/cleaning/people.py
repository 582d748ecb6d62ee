"""A byline, and what an export says of its people elsewhere in the record.

Editors and consortia are not authors. An address that names an author goes to that author, or to nobody if
the name fits two. Addresses that name no author are used only where there is one author, one address, or one
university in all of them. Otherwise only a named corresponding author gets one. This leaves gaps in CNKI, in
RIS, in Scopus's BibTeX, and in Web of Science before 2008.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from collegium import limits
from collegium.countries import address_country
from collegium.etl.resolve.authors.names import Name, parse_name
from collegium.tables.cells import like_orcid
from collegium.tables.typed_names import EMAIL, is_about_a_person, is_cut, is_place, read_name, split_chinese
from collegium.text import HAN, words

Author = dict[str, Any]

_NOBODY = re.compile(
    r"\W*(?:anon(?:ymous)?|no author name available|not applicable|(?:data not |un)available|unknown"
    r"|佚名|本[报刊](?:讯|..[员部]?))?\W*",
    re.I,
)
_SIGNED = re.compile(r"\b(?:Electronic address|E-?mail)\b:?", re.I)
_UNIVERSITY = re.compile(
    rf"^[{HAN}]{{2,20}}?(?:大学|学院|医院|公司)"
    r"|(?:^|(?<=,))[^,\d]{0,80}Universi(?!ty (?:Park|City|Road|Street|Ave|Drive))[^,\d]{2,80}(?=,|$)"
)
_CHINESE_NAME = re.compile(f"[{HAN}·]{{2}}")
_BETWEEN_ADDRESSES = re.compile(f"; |(?<=[{HAN}])[;；]")
# The ways in which an address names its people.
_IN_BRACKETS = re.compile(
    r"\[([^\[\]]+)\](.*)|\(([^()]+)\) (.+)"
)  # [Reed, A; Tull, C] and Ovid's (Reed, Tull)
_BEFORE_A_COLON = re.compile(r"([^,:\d]{2,60}(?:, [^,:\d]{1,40}){0,2}):(.*)")  # PsycINFO
_INVERTED = re.compile(
    r"([^,\d]{2,60}, [^,.\d]{1,40}(?:\. ?[A-Z]\b){0,3})(?:\.?,|\. |\.?$)(.*)"
)  # Ovid's MEDLINE
_BEFORE_A_COMMA = re.compile(r"([^,\d]{2,60}),(.*)")  # Embase
_MOST_EMAILS = _MOST_ADDRESSES = 100  # each is compared with every name, or with every other address


def is_somebody(name: str) -> bool:
    return not _NOBODY.fullmatch(read_name(name).name[:100])


def split_names(text: str) -> list[str]:
    """The names in a field that should hold one. "Oakes, Mira" and "王, 伟" are one each."""
    names = []
    for piece in re.split("[;；、]", text):
        parts = [part for between in re.split("[,，]", piece) if (part := between.strip())]
        if sum(bool(_CHINESE_NAME.match(part)) for part in parts) >= 2:
            names += [name for part in parts for name in split_chinese(part)]
        elif len(parts) > 2 and all(" " in part and not is_about_a_person(part) for part in parts):
            names += parts
        else:
            names += split_chinese(piece.strip(" ,"))
    return names


class Byline:
    def __init__(self, names: Iterable[str]) -> None:
        typed = list(names)
        self.cut = any(map(is_cut, typed))
        self.authors = [_author(name) for name in typed if is_somebody(name)]
        self._named = [(parse_name(author["name"]), author) for author in self.authors]
        self._by_block: dict[str, dict[Name, list[Author]]] = defaultdict(dict)
        self._by_surname: dict[str, list[Author]] = defaultdict(list)
        for name, author in self._named:
            self._by_block[name.block].setdefault(name, []).append(author)
            self._by_surname[name.surname].append(author)

    @property
    def names(self) -> list[str]:
        return [author["name"] for author in self.authors]

    @property
    def columns(self) -> dict[str, Any]:
        """What it gives a paper."""
        return {"authors": self.authors, "byline_cut": self.cut}

    def called(self, text: str) -> list[Author]:
        wanted = parse_name(text)
        alike = self._by_block[wanted.block]
        fitting = (author for name, authors in alike.items() if name.fits(wanted) for author in authors)
        return alike.get(wanted) or list(fitting)

    def only(self, text: str) -> Author | None:
        return found[0] if len(found := self.called(text)) == 1 else None

    def add_addresses(self, addresses: Iterable[str]) -> None:
        """An address goes to those whom it names. One without a name is used only where there is no doubt."""
        unnamed: list[str] = []
        for address in dict.fromkeys(filter(None, map(str.strip, addresses))):
            if not self.add_named_address(address):
                unnamed += filter(None, _BETWEEN_ADDRESSES.split(address))
        self.add_emails(" ".join(unnamed))
        listed = list(dict.fromkeys(unnamed))
        if len(listed) > 1 and (len(self.authors) > 1 or self.cut):
            listed = _common_institution(listed)
        listed = [address[: 2 * limits.NAME_CHARACTERS] for address in listed[:_MOST_ADDRESSES]]
        for author in self.authors:
            for address in listed:
                affiliate(author, address, signed=False)

    def add_named_address(self, text: str) -> bool:
        """Say whether the address names anyone. A name that fits several authors gives it to nobody."""
        names, address = self._addressees(text)
        for name in names:
            if len(found := self._known_as(name)) == 1:
                affiliate(found[0], address, signed=len(names) == 1)
        return bool(names)

    def _addressees(self, text: str) -> tuple[list[str], str]:
        if match := _IN_BRACKETS.fullmatch(text):
            names = match[1].split(";") if match[1] else match[3].split(",")
            if match[1] or any(map(self._known_as, names)):
                return names, match[2] or match[4] or ""
        for form in (_BEFORE_A_COLON, _INVERTED, _BEFORE_A_COMMA):
            if not (match := form.fullmatch(text)) or is_place(who := match[1]):
                continue
            if self.called(who) or (form is _BEFORE_A_COLON and "," in who):  # or of one who is no author
                return [who], match[2]
        return [], text

    def _known_as(self, text: str) -> list[Author]:
        """Those of this name, which may be a surname alone."""
        return self.called(text) or self._by_surname["".join(words(text))]

    def add_orcids(self, entries: Iterable[str]) -> None:
        """Read entries such as "Oakes, Mira/0000-0002-1825-0097"."""
        listed = [(who, orcid) for who, _, orcid in (entry.strip().rpartition("/") for entry in entries)]
        for who, orcid in listed:
            if author := self.only(who):
                author["orcid"] = like_orcid(orcid)
        strangers = [(who, like_orcid(orcid)) for who, orcid in listed if not self.called(who)]
        claims = [
            (author, who, orcid) for who, orcid in strangers if orcid and (author := self._renamed(who))
        ]
        for author, who, orcid in claims:
            orcids = {author.get("orcid"), *(other for claimed, _, other in claims if claimed is author)}
            taken = any(other.get("orcid") == orcid for other in self.authors if other is not author)
            if orcids <= {None, orcid} and not taken:
                author["orcid"] = orcid
                if not who.startswith(","):
                    author.setdefault("other_names", []).append(who)

    def _renamed(self, text: str) -> Author | None:
        """ORCID has today's surname, and a byline that of its time. The given name ties the two."""
        wanted = parse_name(text)
        if self.cut or len("".join(wanted.given[:1])) < 2 or self._by_surname.get(wanted.surname):
            return None
        found = [
            author
            for name, author in self._named
            if name.given[:1] == wanted.given[:1] and name.fits(name._replace(given=wanted.given))
        ]
        return found[0] if len(found) == 1 else None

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
            if len(emails) == len(self.authors) == 1 and not self.cut:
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


def _author(typed: str) -> Author:
    name, email, address = read_name(typed)
    author: Author = {"name": name, "affiliations": [], "countries": []}
    if address or email:
        affiliate(author, f"{address} {email}")
    return author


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
