"""Twenty years of careers. Each author has a hidden talent, which brings more papers and more citations."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from operator import itemgetter
from random import Random
from typing import Any, Generic, TypeVar

from collegium.etl.resolve.institutions.matching import InstitutionMatcher
from collegium.etl.sample import wording
from collegium.etl.sample.wording import TOPICS, Language, Topic

TableRow = dict[str, Any]
T = TypeVar("T")

FIRST_YEAR, LAST_YEAR = 2005, 2024
YEARLY_GROWTH = 1.06
CHINESE_SHARE = 0.3
NEWCOMER_SHARE = 0.22
MOST_IN_A_YEAR = 72  # a paper every five days, which very few real authors exceed


@dataclass(frozen=True)
class Employer:
    name: str
    language: Language
    country: str
    region: str


@dataclass(eq=False)
class Scholar:
    id: str
    name: str
    topic: Topic
    institution: Employer
    talent: float
    colleagues: list["Scholar"] = field(default_factory=list)

    @property
    def byline(self) -> TableRow:
        return {"id": self.id, "name": self.name, "affiliations": [self.institution.name]}


class Urn(Generic[T]):
    """Draws, by weight, from what was put in for a topic in recent years."""

    def __init__(self, random: Random, years: int) -> None:
        self._random, self._years = random, years
        self._items: dict[tuple[Topic, int], list[T]] = defaultdict(list)

    def put(self, topic: Topic, year: int, item: T, weight: float) -> None:
        self._items[topic, year] += [item] * min(int(weight + self._random.random()), 50)

    def draw(self, topic: Topic, year: int) -> T | None:
        filled = [items for back in range(self._years) if (items := self._items.get((topic, year - back)))]
        return self._random.choice(self._random.choice(filled)) if filled else None


class World:
    def __init__(self, size: int, seed: int) -> None:
        self.size, self.random = size, Random(seed)
        self.scholars: list[Scholar] = []
        self.institutions = [self._institution() for _ in range(max(40, size // 25))]
        self.active: Urn[Scholar] = Urn(self.random, years=4)
        self._citable: Urn[str] = Urn(self.random, years=6)
        self._written: Counter[tuple[Scholar, int]] = Counter()

    def papers(self) -> Iterator[TableRow]:
        years = range(FIRST_YEAR, LAST_YEAR + 1)
        weights = [YEARLY_GROWTH**age for age in range(len(years))]
        for number, year in enumerate(sorted(self.random.choices(years, weights, k=self.size)), 1):
            yield self._paper(number, year, self.random.choice(TOPICS))

    def venues(self) -> list[TableRow]:
        names = {
            _journal(topic, language, broad) for topic in TOPICS for language in Language for broad in (0, 1)
        }
        rows = [
            {
                "name": name,
                "type": "journal",
                "impact_factor": round(self.random.lognormvariate(1, 0.6), 1),
                "open_access": self.random.random() < 0.4,
                "review_weeks": self.random.randint(4, 26),
            }
            for name in sorted(names)
        ]
        for place, row in enumerate(sorted(rows, key=itemgetter("impact_factor"), reverse=True)):
            row["quartile"] = f"Q{1 + 4 * place // len(rows)}"
            if row["open_access"]:
                row |= {"apc": 300 * (8 - 9 * place // len(rows)), "currency": "USD"}
            if row["name"] in _COMPUTING:
                row["ccf_rank"] = "ABC"[3 * place // len(rows)]
        return rows

    def employers(self) -> list[TableRow]:
        return [
            {"name": institution.name, "country": institution.country}
            for institution in dict.fromkeys(self.institutions)
        ]

    def team(self, topic: Topic, year: int) -> list[Scholar]:
        lead = self._anyone(topic, year, None)
        team = [lead]
        while len(team) < 12 and self.random.random() < 0.68:
            familiar = lead.colleagues and self.random.random() < 0.4
            member = self.random.choice(lead.colleagues[-8:]) if familiar else self._anyone(topic, year, lead)
            team.append(member)
        free = [scholar for scholar in dict.fromkeys(team) if self._written[scholar, year] < MOST_IN_A_YEAR]
        return free or self.team(topic, year)

    def _paper(self, number: int, year: int, topic: Topic) -> TableRow:
        random, key, team = self.random, f"sample-paper-{number}", self.team(topic, year)
        language = team[0].institution.language if random.random() < 0.6 else Language.ENGLISH
        title, abstract = wording.compose(random, topic, language, "title", "abstract")
        sources = (
            topic if random.random() < 0.85 else random.choice(TOPICS) for _ in range(random.randint(3, 12))
        )
        references = {cited: source for source in sources if (cited := self._citable.draw(source, year))}
        for cited, source in references.items():
            self._citable.put(source, year, cited, 0.3)  # a citation invites the next
        talent = max(scholar.talent for scholar in team)
        self._citable.put(topic, year, key, 2 * talent * random.lognormvariate(0, 0.5))
        for scholar in team:
            self._written[scholar, year] += 1
            self.active.put(topic, year, scholar, scholar.talent**0.7)
            scholar.colleagues += [other for other in team if other is not scholar]
            if random.random() < 0.02:
                scholar.institution = random.choice(self.institutions)
        return {
            "id": key,
            "doi": f"10.5555/sample.{number}",  # the prefix that Crossref keeps for examples
            "title": title,
            "abstract": abstract,
            "year": year,
            "venue": _journal(topic, language, broad=random.random() < 0.25),
            "authors": [scholar.byline for scholar in team],
            "references": list(references),
        }

    def _anyone(self, topic: Topic, year: int, lead: Scholar | None) -> Scholar:
        if self.random.random() > NEWCOMER_SHARE and (known := self.active.draw(topic, year)):
            return known
        home = (
            lead.institution if lead and self.random.random() < 0.6 else self.random.choice(self.institutions)
        )
        key, name = f"sample-author-{len(self.scholars) + 1}", wording.person_name(self.random, home.language)
        self.scholars.append(Scholar(key, name, topic, home, self.random.lognormvariate(-0.3, 0.7)))
        return self.scholars[-1]

    def _institution(self) -> Employer:
        language = Language(self.random.random() < CHINESE_SHARE)
        place = wording.proper_name(self.random, language)
        while _is_real(name := wording.fictional("institution", language, place=place)):
            place += place[-2:]
        return Employer(name, language, *wording.whereabouts(name, language))


def _journal(topic: Topic, language: Language, broad: int) -> str:
    pattern, scope = ("field_journal", topic.field) if broad else ("topic_journal", topic.name)
    return wording.fictional(pattern, language, topic=wording.say(scope, language))


_COMPUTING = {
    _journal(topic, language, broad)
    for topic, language, broad in product(TOPICS, Language, (0, 1))
    if topic.field.startswith("Computing")
}


def _is_real(institution: str) -> bool:
    """Syllables that are drawn by chance can spell Jordan."""
    return any(place.ror for place in InstitutionMatcher().places(institution, whole=True))
