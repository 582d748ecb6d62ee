"""Find the panels of stored runs that break their own rules, by what is known of the members today."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from collegium.answers.reviewers.assignments import Run
from collegium.answers.reviewers.conflicts_of_interest import ConflictOfInterest
from collegium.answers.reviewers.solving import Constraints
from collegium.graph.analytics.conflicts import stored_conflicts
from collegium.ml.reviewers.assignment import state_problem
from collegium.ml.reviewers.inputs import Committee
from collegium.ml.reviewers.repairs.breaches import papers_against
from collegium.service.reviewers import read
from collegium.service.reviewers.assignment.seating import Pair, closing_cycles
from collegium.service.reviewers.committee.conferences import find_conference
from collegium.service.workspace import Workspace


class Breaches:
    """One conference, read only as far as its runs' rules need."""

    def __init__(self, workspace: Workspace, name: str) -> None:
        self._workspace, self._name = workspace, name
        self._committees: dict[tuple[str, bool], Committee] = {}

    def of(self, run: Run, pairs: Sequence[Pair], elsewhere: Sequence[Pair]) -> dict[str, list[str]]:
        """Give each paper's broken rules. The pairs `elsewhere` are those of the other roles."""
        if not (rules := [rule for rule in run.settings.solver.rules if rule != "topics"]):
            return {}
        committee = self._committee(run.role, "no-coauthors" in rules)
        if not (pairs := [pair for pair in pairs if committee.cell(*pair)]):
            return {}
        written = self._own_papers if "no-cycles" in rules else []
        problem = state_problem(committee, None, written, replace(run.settings, constraints=Constraints()))
        broken, closing = defaultdict(list), closing_cycles(elsewhere, written)
        for rule in rules:
            papers = papers_against(rule, problem, pairs)
            if rule == "no-cycles":
                papers |= {paper for paper, _ in closing.intersection(pairs)}
            for paper in papers:
                broken[paper].append(rule)
        return broken

    def _committee(self, role: str, bylines: bool) -> Committee:
        if (role, bylines) not in self._committees:
            graph, conference = self._workspace.graph, find_conference(self._workspace, self._name)
            self._committees[role, bylines] = read.bare_committee(graph, conference, role, bylines=bylines)
        return self._committees[role, bylines]

    @cached_property
    def _own_papers(self) -> list[ConflictOfInterest]:
        conflicts = stored_conflicts(self._workspace.graph, self._name)
        return [conflict for conflict in conflicts if conflict.rule == "own_paper"]
