"""Explain a solution: the evidence for each pair, how well each paper is served, and each reviewer's load."""

from collections import Counter, defaultdict
from statistics import fmean
from typing import Any

from collegium.answers.reviewers.solving import ScoredPair, Solution
from collegium.ml.reviewers import solvers
from collegium.ml.reviewers.inputs import CitationTie, Committee
from collegium.ml.reviewers.methods import Affinity
from collegium.ml.reviewers.solvers.problem import AssignmentProblem
from collegium.notices import Notice
from collegium.runtime.progress import track
from collegium.text import slug

Facts = dict[str, Any]


class ExplainedRun:
    """It holds `pairs`, `alternates`, `panels` and `loads`, and the `figures` that sum them up."""

    def __init__(
        self, committee: Committee, affinity: Affinity, problem: AssignmentProblem, solution: Solution
    ) -> None:
        self._committee, self._affinity = committee, affinity
        self._forced = set(map(tuple, problem.forced.tolist()))
        self._topics = [self._topics_of(place) for place in range(len(committee.submissions))]
        self.pairs = [self._pair(pair) for pair in track(solution.pairs, Notice("runs.explaining"))]
        self.alternates = [self._pair(pair) for pair in solution.alternates]
        self.chances = [*map(vars, solution.chances)]
        self.panels = self._panels(problem, solution)
        given = Counter(pair.reviewer for pair in solution.pairs)
        self.loads = [
            {"reviewer": reviewer, "papers": given[reviewer], "max_load": most}
            for reviewer, most in zip(problem.scores.reviewers, problem.max_load.tolist(), strict=True)
        ]
        served = [panel for panel, needed in zip(self.panels, problem.needed, strict=True) if needed]
        total = sum(pair.score for pair in solution.pairs)
        self.figures = {
            "pairs": len(self.pairs),
            "total": round(total, 4),
            "mean": round(total / max(len(self.pairs), 1), 4),
            "worst": min(panel["score"] for panel in served or self.panels),
            "coverage": round(fmean(panel["coverage"] for panel in served or self.panels), 4),
            "weak": sum(pair["weak"] for pair in self.pairs),
            "unfilled": sum(solution.unfilled.values()),
        }

    def _topics_of(self, paper: int) -> dict[str, int | None]:
        """Use the stated areas where reviewers state theirs too, and else the topic model's topics."""
        committee = self._committee
        if committee.paper_areas[paper] and any(committee.reviewer_areas):
            return dict.fromkeys(committee.submissions[paper]["keywords"])
        return {name: topic for topic, name in self._affinity.topics.of_submission(paper).items()}

    def _pair(self, pair: ScoredPair) -> Facts:
        committee, affinity = self._committee, self._affinity
        cell = paper, reviewer = committee.paper_places[pair.paper], committee.reviewer_places[pair.reviewer]
        terms, evidence = affinity.explain(*cell)
        papers = [work for work in evidence if work.kind == "paper"]
        bid, wish = committee.bids.get(cell, (None, 0))
        cited = committee.citations.get(cell, CitationTie()).cited
        areas = committee.paper_areas[paper] & committee.reviewer_areas[reviewer]
        return vars(pair) | {
            "weak": bool(affinity.weak[cell]) and not (cited or areas or wish > 0),
            "no_papers": not committee.reviewers[reviewer].papers,
            "forced": cell in self._forced,
            "bid": bid,
            "cited": cited,
            "topics": [
                name
                for name, topic in self._topics[paper].items()
                if (slug(name) in areas if topic is None else affinity.topics.covers(reviewer, topic))
            ],
            "terms": terms,
            "evidence": [work.id for work in papers],
            "evidence_scores": [work.score for work in papers],
        }

    def _panels(self, problem: AssignmentProblem, solution: Solution) -> list[Facts]:
        coverage = solvers.topic_coverage(problem, [(pair.paper, pair.reviewer) for pair in solution.pairs])
        panel_of = defaultdict(list)
        for pair in self.pairs:
            panel_of[pair["paper"]].append(pair)
        return [
            {
                "paper": paper,
                "score": round(sum((pair["score"] for pair in panel_of[paper]), 0.0), 4),
                "coverage": round(float(share), 4),
                "unfilled": solution.unfilled.get(paper, 0),
                "topics": list(topics),
                "uncovered": [
                    name for name in topics if not any(name in pair["topics"] for pair in panel_of[paper])
                ],
            }
            for paper, share, topics in zip(problem.scores.papers, coverage, self._topics, strict=True)
        ]
