"""A version is one source's record of a paper. Its keys find the other records that may be of that paper."""

import json
import re
from dataclasses import dataclass, field
from functools import cached_property

from collegium.etl.resolve.authors.mentions import ERASED, OWN, source_of
from collegium.etl.resolve.authors.names import parse_name
from collegium.etl.resolve.authors.spellings import spelling
from collegium.etl.resolve.papers.citation_keys import citation_key
from collegium.tables.cells import as_doi, issns_in
from collegium.tables.fields import Fields
from collegium.tables.records import Paper, Record
from collegium.text import fingerprint, has_han, words

_MARK = re.compile(r"^\W*(?:retracted|withdrawn)(?: article)?\s*:|\(retracted article\..*|</?\w+>", re.I)
_PREPRINT_SERVER = re.compile(
    r"\b(?:\w*[ar]rxiv|\w+rxiv|corr|ssrn|research square|preprints?|chinaxiv)\b", re.I
)
_ARXIV_DOI = "10.48550/arxiv."
_RECURRING = re.compile(
    r"\b(?:editor\w*|preface|foreword|introduction|reviews?|letters?|reply|response|comments?|erratum|correction|"
    r"corrigendum|obituary|news|notes?|announcements?|index|contents|discussion|message|untitled)\b"
    r"|编者|卷首|前言|序言|启事|简介|目录|更正"
)


@dataclass(eq=False)
class Version:
    paper: Paper
    data: str  # as it is stored
    loads: list[str] = field(default_factory=list)
    node: str | None = None  # the id of the paper that the graph has for it now

    @classmethod
    def of(cls, paper: Paper) -> "Version":
        return cls(paper, as_json(paper))

    @cached_property
    def digest(self) -> str:
        return fingerprint(self.data)

    @cached_property
    def ids(self) -> list[tuple[str, str]]:
        """Its ids, each with the source that gave it."""
        paper = self.paper
        given = [*filter(None, [paper.id]), *paper.other_ids]
        if paper.doi and paper.doi.startswith(_ARXIV_DOI):
            given.append(f"arxiv:{paper.doi.removeprefix(_ARXIV_DOI)}")
        doi = paper.doi or as_doi(paper.id or "")
        own = [(OWN, paper.key)] if paper.has_own_id else []
        others = [(source_of(key), key) for key in given if ":" in key and not (own and key == paper.id)]
        return [*own, *others, *([("doi", doi)] if doi else [])]

    @cached_property
    def title(self) -> str:
        return " ".join(words(_MARK.sub("", self.paper.title).replace("&", " and "))) or self.paper.title

    @property
    def distinctive(self) -> bool:
        """Whether the title is one that no other paper is likely to have."""
        length = len(self.title) // 2 if has_han(self.title) else len(self.title.split())
        return length >= (8 if self.recurring else 4)

    @property
    def recurring(self) -> bool:
        return bool(_RECURRING.search(self.title))

    @cached_property
    def surnames(self) -> list[str]:
        return [spelling(author.name).family[-1] for author in self.paper.authors if author.name != ERASED]

    @property
    def issns(self) -> list[str]:
        return issns_in(self.paper.issn or "")

    @property
    def is_preprint(self) -> bool:
        paper = self.paper
        on_server = _PREPRINT_SERVER.search(paper.venue or "") or (paper.doi or "").startswith(_ARXIV_DOI)
        return paper.type == "preprint" or bool(on_server)

    @cached_property
    def title_keys(self) -> set[str]:
        narrowing = [] if self.distinctive else [self.surnames[:1], self.paper.year if self.recurring else ""]
        return {f"title:{fingerprint(self.title.replace(' ', ''), *narrowing)}"}

    @cached_property
    def own_keys(self) -> set[str]:
        return {self.paper.key, *(key for _, key in self.ids), *self.title_keys}

    @property
    def keys(self) -> set[str]:
        """Its own keys, and those that lead from a preprint or a retraction notice to its paper."""
        return {
            *self.own_keys,
            *filter(None, [self.paper.published_as, cited_as(self.paper)]),
            *(reference.key for reference in self.paper.retracts),
        }


def cited_as(paper: Paper) -> str | None:
    first = paper.authors[0].name if paper.authors else ""
    surname = first if first in ("", ERASED) else parse_name(first).surname
    return citation_key(surname, paper.year, paper.volume, paper.page)


def as_json(record: Record) -> str:
    return json.dumps(record, default=given, ensure_ascii=False, separators=(",", ":"))


def given(record: Fields) -> dict[str, object]:
    return {name: value for name, value in record if value not in (None, [])}
