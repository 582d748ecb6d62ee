"""What a reader should check before trusting a forecast. No flag changes a probability."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any

from collegium.answers.stars import Collaborator, Flag
from collegium.notices import Notice

Papers = Sequence[Mapping[str, Any]]  # one person's, with their citations, co-authors and institutions

FEWEST_CITATIONS = 5
SELF_CITED_SHARE = 0.4
ONE_PAPER_SHARE = 2 / 3
SENIOR_YEARS = 5
SENIOR_SHARE = 0.75
LONG_BYLINE = 20
LONG_BYLINE_SHARE = 0.5
SEPARATE_TEAMS = 4


def collaborators(papers: Papers, first_years: Mapping[str, int]) -> list[Collaborator]:
    """Every co-author, by joint papers and then by seniority."""
    debut = min(paper["year"] for paper in papers)
    joint = Counter(tuple(other) for paper in papers for other in paper["coauthors"])
    began = {key: first_years.get(key, debut) for key, _ in joint}
    return [
        Collaborator(key, name, joint[key, name], senior=began[key] <= debut - SENIOR_YEARS)
        for key, name in sorted(joint, key=lambda other: (-joint[other], began[other[0]], other[0]))
    ]


def flags(papers: Papers, coauthors: Sequence[Collaborator]) -> Iterator[Flag]:
    cited = sum(paper["citations"] for paper in papers)
    if cited >= FEWEST_CITATIONS:
        if (own := sum(paper["self_citations"] for paper in papers)) >= SELF_CITED_SHARE * cited:
            yield Flag("self_citation", Notice("stars.self_citation", own=own, citations=cited))
        if (most := max(paper["citations"] for paper in papers)) >= ONE_PAPER_SHARE * cited:
            yield Flag("one_paper", Notice("stars.one_paper", most=most, citations=cited))
    senior = next((other for other in coauthors if other.senior), None)
    if senior and senior.papers >= max(2, SENIOR_SHARE * len(papers)):
        detail = Notice("stars.senior_coauthor", joint=senior.papers, papers=len(papers), name=senior.name)
        yield Flag("senior_coauthor", detail)
    long = [paper for paper in papers if paper["team"] > LONG_BYLINE]
    long_cited = sum(paper["citations"] for paper in long)
    if max(len(long) / len(papers), long_cited / max(cited, FEWEST_CITATIONS)) >= LONG_BYLINE_SHARE:
        counts = {"long": len(long), "papers": len(papers), "long_cited": long_cited, "citations": cited}
        yield Flag("long_bylines", Notice("stars.long_bylines", authors=LONG_BYLINE, **counts))
    if reason := _two_people(papers):
        yield Flag("merged_identity", reason)


def _two_people(papers: Papers) -> str | None:
    """Someone who moves leaves one line of work for another. Namesakes keep up both at once."""
    lines = _lines_of_work(papers)
    settled = [line for line in lines if len(line) > 1 and any(paper["institutions"] for paper in line)]
    for pair in combinations(settled, 2):
        years = [[paper["year"] for paper in line] for line in pair]
        if max(map(min, years)) <= min(map(max, years)):
            places = sorted(min(name for paper in line for name in paper["institutions"]) for line in pair)
            return Notice("stars.two_places", one=places[0], other=places[1])
    teams = Counter(
        year for line in lines for year in {paper["year"] for paper in line if paper["coauthors"]}
    )
    year = min((year for year, count in teams.items() if count >= SEPARATE_TEAMS), default=None)
    return Notice("stars.separate_teams", teams=teams[year], year=year) if year else None


def _lines_of_work(papers: Papers) -> list[list[Mapping[str, Any]]]:
    """Groups of papers that are joined by a co-author, an institution, a citation or a shared reference."""
    lines: list[tuple[set[object], list[Mapping[str, Any]]]] = []
    for paper in papers:
        marks: set[object] = {("paper", key) for key in (paper["id"], *paper["cites"])}
        marks |= {("author", other[0]) for other in paper["coauthors"]}
        marks |= {("institution", name) for name in paper["institutions"]}
        met = [line for line in lines if line[0] & marks]
        lines = [line for line in lines if not line[0] & marks]
        joined = [paper, *(work for _, works in met for work in works)]
        lines.append((marks.union(*(line[0] for line in met)), joined))
    return [line for _, line in lines]
