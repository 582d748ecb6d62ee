"""Explain a solution, and store it as a run."""

from collections import Counter, defaultdict
from statistics import fmean

from collegium.answers.reviewers.solving import Solution
from collegium.graph.client import Graph, Row
from collegium.ml.reviewers import solvers
from collegium.ml.reviewers.committee import Committee
from collegium.ml.reviewers.problem import AssignmentProblem
from collegium.reports.loads import ScoredPair
from collegium.runtime.progress import track
from collegium.text import slug


class Outcome:
    def __init__(self, committee: Committee, problem: AssignmentProblem, solution: Solution) -> None:
        self._committee, self._problem, self._solution = committee, problem, solution
        self._forced = set(map(tuple, problem.forced.tolist()))
        self._topics = [self._topics_of(place) for place in range(len(committee.submissions))]

    def store(self, graph: Graph, conference: str, properties: Row) -> int:
        """Return the number of the new run."""
        pairs = [self._pair(each) for each in track(self._solution.pairs, "Explaining")]
        alternates = [self._pair(each) for each in self._solution.alternates]
        panels, given = self._panels(pairs), Counter(pair["reviewer"] for pair in pairs)
        served = [
            panel for panel, needed in zip(panels, self._problem.needed, strict=True) if needed
        ] or panels
        total = sum(pair["score"] for pair in pairs)
        figures = {
            "pairs": len(pairs),
            "total": round(total, 4),
            "mean": round(total / max(len(pairs), 1), 4),
            "worst": min(panel["score"] for panel in served),
            "coverage": round(fmean(panel["coverage"] for panel in served), 4),
            "weak": sum(pair["weak"] for pair in pairs),
            "unfilled": sum(self._solution.unfilled.values()),
        }
        loads = [
            {"reviewer": reviewer, "papers": given[reviewer], "max_load": most}
            for reviewer, most in zip(
                self._problem.scores.reviewers, self._problem.max_load.tolist(), strict=True
            )
        ]
        parts = {"pairs": pairs, "alternates": alternates, "panels": panels, "loads": loads}
        return int(
            graph.write("reviewers/runs/write", conference=conference, run=properties | figures, **parts)[0][
                "number"
            ]
        )

    def _topics_of(self, paper: int) -> dict[str, int | None]:
        """Its stated areas where reviewers state theirs too, and else its topics in the model, by name."""
        committee = self._committee
        if committee.paper_areas[paper] and any(committee.reviewer_areas):
            return dict.fromkeys(committee.submissions[paper]["keywords"])
        return {name: topic for topic, name in committee.affinity.topics.of_submission(paper).items()}

    def _pair(self, pair: ScoredPair) -> Row:
        committee, affinity = self._committee, self._committee.affinity
        cell = paper, reviewer = committee.paper_places[pair.paper], committee.reviewer_places[pair.reviewer]
        terms, evidence = affinity.explain(*cell)
        papers = [work for work in evidence if work.kind == "paper"]
        bid, cited = committee.bids.get(cell, {}), committee.citations.get(cell, {}).get("cited", 0)
        areas = committee.paper_areas[paper] & committee.reviewer_areas[reviewer]
        return vars(pair) | {
            "weak": affinity.is_weak(*cell) and not (cited or areas or bid.get("value", 0) > 0),
            "no_papers": not committee.reviewers[reviewer]["papers"],
            "forced": cell in self._forced,
            "bid": bid.get("bid"),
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

    def _panels(self, pairs: list[Row]) -> list[Row]:
        coverage = solvers.topic_coverage(
            self._problem, [(pair["paper"], pair["reviewer"]) for pair in pairs]
        )
        seats = defaultdict(list)
        for pair in pairs:
            seats[pair["paper"]].append(pair)
        return [
            {
                "paper": paper,
                "score": round(sum((pair["score"] for pair in seats[paper]), 0.0), 4),
                "coverage": round(float(share), 4),
                "unfilled": self._solution.unfilled.get(paper, 0),
                "topics": list(topics),
                "uncovered": [
                    name for name in topics if not any(name in pair["topics"] for pair in seats[paper])
                ],
            }
            for paper, share, topics in zip(self._problem.scores.papers, coverage, self._topics, strict=True)
        ]
