"""An editor's answers as tables for people."""

from collegium.answers.reviewers import experts as answers
from collegium.cli import evidence
from collegium.cli.output import listing, say, table


def experts(found: answers.Experts) -> None:
    def row(expert: answers.Expert) -> list[object]:
        output = f"papers: {expert.papers}, to {expert.last_year}"
        who = [expert.name, expert.institution, expert.email or expert.orcid, output]
        cited = f"Papers that it cites: {expert.cited}" if expert.cited else None
        return [expert.rank, who, evidence.score(expert), [*evidence.reasons(expert), cited]]

    if found.experts:
        table(["#", "Reviewer", "Score", "Why"], map(row, found.experts))
    else:
        say("No author who is free of conflicts has written anything like this manuscript.")
    if found.conflicted:
        rows = ([conflict.reviewer_name, conflict.reason] for conflict in found.conflicted)
        table(["Passed over", "Conflict"], rows)


def evaluation(found: answers.ExpertEvaluation) -> None:
    listing(["Method", "Sought", "Papers", "MRR", "Top 1", "Top 10"], found.figures)
    say(f"The index holds the {found.indexed:,} papers from before {found.from_year}.")
