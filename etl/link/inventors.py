"""Link patents to institutions, authors and labs. A name alone links no one, as too many people share it.

An applicant is an institution if it has that institution's name. An inventor is an author if the full name
fits, in characters or in pinyin, and this is the only such author at an applicant, or the only one who has a
paper or a lab in common with another inventor. A patent belongs to a lab if an inventor is a member, if the
lab is the applicant, or if a column `lab` says so.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from collegium.etl.resolve.authors.names import name_keys, parse_name
from collegium.etl.resolve.institutions.addresses import Place
from collegium.etl.resolve.institutions.directory import ror_id
from collegium.etl.resolve.institutions.keys import institution_key
from collegium.etl.resolve.institutions.matching import InstitutionMatcher
from collegium.graph.client import Graph, GraphRow
from collegium.notices import Notice, warn
from collegium.text import has_han

_BOARD = re.compile(r"^(?:[国公]立大学法人|(?:the )?(?:board of )?(?:regents|trustees) of )", re.I)


def link_patents(graph: Graph) -> None:
    """Link every patent anew, so that the order of loading makes no difference."""
    patents = [row for row in graph.read("write/patents/known") if row["inventors"] or row["applicants"]]
    if not patents:
        return
    applicants, inventors = _Applicants(graph, patents), _Inventors(graph, patents)
    rows = []
    for patent in patents:
        institutions = {key for name in patent["applicants"] for key in applicants.institutions(name)}
        labs = {key for name in patent["applicants"] for key in applicants.labs(name)}
        linked = list(inventors.linked(patent["inventors"], institutions, labs))
        authors = {author["id"]: basis for author, basis in linked}
        bases = {lab: "inventor" for author, _ in linked for lab in author["labs"]}
        bases |= dict.fromkeys(inventors.labs_listing(patent["inventors"], institutions), "inventor")
        bases |= dict.fromkeys(labs, "applicant")
        rows.append(
            {
                "id": patent["id"],
                "institutions": sorted(institutions),
                "inventors": [{"id": key, "basis": basis} for key, basis in authors.items()],
                "labs": [{"id": key, "basis": basis} for key, basis in bases.items()],
            }
        )
    graph.write_batches("link/inventors/link", rows, doing=Notice("loads.linking_inventors"))


def warn_of_unlinked_patents(graph: Graph) -> None:
    if unlinked := graph.read("link/inventors/unlinked")[0]["patents"]:
        warn(Notice("loads.unlinked_patents", count=unlinked))


class _Applicants:
    def __init__(self, graph: Graph, patents: list[GraphRow]) -> None:
        self._matcher = InstitutionMatcher()
        keys = {key for patent in patents for name in patent["applicants"] for key in self._keys(name)}
        self._known: dict[tuple[bool, str | None], set[str]] = defaultdict(set)
        for row in graph.read("link/inventors/applicants", keys=list(keys)):
            name, whole = row["name"], row["institution"]
            for spelling in (name, f"{whole} {name}", f"{whole}{name}") if whole else (name,):
                self._known[row["lab"], institution_key(spelling) if row["lab"] else name].add(row["id"])

    def institutions(self, name: str) -> set[str]:
        """The one that each of its names stands for. Of namesakes, the matcher must say which."""
        meant = {ror_id(place.ror) for place in self._places(name) if place.ror}
        found = (self._known[False, key] for key in self._keys(name))
        return {key for ids in found for key in (ids if len(ids) == 1 else ids & meant)}

    def labs(self, name: str) -> set[str]:
        found = self._known[True, key] if (key := institution_key(name)) else set()
        return found if len(found) == 1 else set()

    def _places(self, applicant: str) -> list[Place]:
        """The known institutions that it names, such as the university in "西安交通大学苏州研究院"."""
        found = self._matcher.places(_without_board(applicant), whole=True)
        return [place for place in found if place.is_matched or has_han(applicant)]

    def _keys(self, applicant: str) -> list[str]:
        names = applicant, _without_board(applicant), *(place.name for place in self._places(applicant))
        return [key for name in names if (key := institution_key(name))]


class _Inventors:
    def __init__(self, graph: Graph, patents: list[GraphRow]) -> None:
        by_key: dict[str, list[GraphRow]] = defaultdict(list)
        for author in graph.stream("link/inventors/author_names"):
            for key in {key for name in author["names"] for key in name_keys(name)}:
                by_key[key].append(author)
        self._namesakes: dict[str, set[str]] = {}
        for name in {name for patent in patents for name in patent["inventors"]}:
            alike = (author for key in name_keys(name) for author in by_key[key])
            self._namesakes[name] = {author["id"] for author in alike if _agree(name, author["names"])}
        people = graph.read("link/inventors/people", ids=list(set().union(*self._namesakes.values())))
        self._people = {row["id"]: row for row in people}

    def linked(
        self, names: list[str], institutions: set[str], labs: set[str]
    ) -> Iterator[tuple[GraphRow, str]]:
        """For each inventor, find the one namesake who works at an applicant, or else with a co-inventor."""
        namesakes = [[self._people[key] for key in sorted(self._namesakes[name])] for name in names]
        for own in filter(None, namesakes):
            others = [author for listed in namesakes for author in listed if author not in own]
            employed = [author for author in own if _works_at(author, institutions, labs)]
            known = [author for author in employed or own if _worked_with(author, others)]
            if len(employed) == 1:
                yield employed[0], "applicant"
            elif len(known) == 1:
                yield known[0], "co-inventor"

    def labs_listing(self, names: list[str], institutions: set[str]) -> Iterator[str]:
        """The applicants' labs that list an inventor's name, where it is not sure which author that is."""
        for name in names:
            doubted = (lab for key in self._namesakes[name] for lab in self._people[key]["doubted"])
            yield from (lab["id"] for lab in doubted if institutions.intersection(lab["institutions"]))


def _without_board(applicant: str) -> str:
    return _BOARD.sub("", applicant)


def _agree(inventor: str, names: list[str]) -> bool:
    keys = set(name_keys(inventor))
    alike = [name for name in names if keys.intersection(name_keys(name))]
    # Characters tell apart what pinyin does not.
    deciding = [name for name in alike if has_han(name) and has_han(inventor)] or alike
    return any(_fits(inventor, name) for name in deciding)


def _fits(inventor: str, author: str) -> bool:
    """Whether names with one loose key really fit. Such keys also join homophones and other middle names."""
    first, second = parse_name(inventor), parse_name(author)
    if has_han(inventor) and has_han(author):
        return sorted(first.surname) == sorted(second.surname)
    return first.block != second.block or first.fits(second)


def _works_at(author: GraphRow, institutions: set[str], labs: set[str]) -> bool:
    return bool(institutions & {*author["institutions"]} or labs & {*author["labs"]})


def _worked_with(author: GraphRow, others: list[GraphRow]) -> bool:
    return any({*author[shared]} & {*other[shared]} for other in others for shared in ("labs", "papers"))
