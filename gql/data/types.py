"""GraphQL's view of the reports on loads, builds, identity and quality."""

from typing import Any

import strawberry

from collegium.gql.types import Count, counts, described


@strawberry.type(description="A record or a file that a load could not take.")
class Problem:
    file: str = described("The file, and its sheet or member.")
    line: int | None = described("Null if the whole file was refused.")
    cause: str = described("What is wrong with it.")


@strawberry.type(description="What became of a load's records of papers.")
class PaperCounts:
    added: int = described("New papers.")
    merged: int = described("Records that joined another of the same paper.")
    known: int = described("Records that an earlier load gave just so.")
    doubtful: int = described("Pairs that may be one paper, and were kept apart.")


@strawberry.type
class _Loaded:
    @strawberry.field(description="The records that were taken, by table.")
    def loaded(self: Any) -> list[Count]:
        return counts(self.loaded)


@strawberry.type(description="What a load did, or a dry run would do.")
class LoadReport(_Loaded):
    id: strawberry.ID | None = described("By which it can be undone. Null if nothing was stored.")
    dry_run: bool = described("Whether the graph was left as it was.")
    papers: PaperCounts = described("What became of the papers.")
    new_citations: int = described("Links that it made between papers.")
    rejected: list[Problem] = described("Bad records. The job's `files` hold them, to mend and load.")
    unreadable: list[Problem] = described("Files that were refused.")


@strawberry.type(description="A load that the graph holds.")
class PastLoad(_Loaded):
    id: strawberry.ID = described("For `startUndo`.")
    number: int = described("Its place among the loads, from 1.")
    started: str = described("In UTC.")
    finished: bool = described("False while it runs, and if it is one of `cutLoads`.")
    files: list[str] = described("As they were named.")
    conference: str | None = described("The one that it loaded into.")
    rejected: int = described("The number of bad records.")


@strawberry.type(description="A load, or its undoing, that stopped before its end. Run it again, or undo it.")
class CutLoad:
    id: strawberry.ID = described("For `startUndo`.")
    files: list[str] = described("Without their folders.")
    conference: str | None = described("The one that it loaded into.")
    message: str = described("The same as a sentence.")


@strawberry.type(description="A change that was typed and not loaded, such as a bid, a pin or an outcome.")
class PastEdit:
    id: strawberry.ID = described("For `startUndo`.")
    made: str = described("In UTC.")
    action: str = described("What it did.")
    conference: str | None = described("The one that it was made at.")
    subjects: list[str] = described("The first few things that it is about, by their ids.")


@strawberry.type(description="What one step of a build did.")
class BuildStep:
    name: str = described("citations, authors, conflicts, experts, journals, stars or labs.")
    done: bool = described("False if the data cannot support it.")
    detail: str = described("What it made, or why it was skipped.")


@strawberry.type(description="Two papers or two authors that may be one, and are kept apart.")
class Doubt:
    kind: str = described("paper or author.")
    id: strawberry.ID = described("The first one's.")
    name: str = described("The first one's title or name.")
    other_id: strawberry.ID = described("The second one's.")
    other_name: str = described("The second one's title or name.")
    reason: str = described("Why they are apart.")


@strawberry.type(description="A merge or a split that someone decided.")
class Decision:
    number: int = described("For `undoDecision`.")
    kind: str = described("paper or author.")
    summary: str = described("What was decided.")
    made: str = described("When.")


@strawberry.type(description="How many papers, or for ORCIDs authors, have a field.")
class Share:
    field: str = described("Such as abstracts or references.")
    count: int = described("Those that have it.")
    total: int = described("All of them.")
    share: float = described("From 0 to 1.")


@strawberry.type(description="Whether the data supports one of the four answers.")
class Verdict:
    answer: str = described("reviewers, journals, stars or labs.")
    support: str = described("supported, limited or `not supported`.")
    basis: str = described("What that rests on.")
    improvements: list[str] = described("What to load. What helps most comes first.")


@strawberry.type(description="How complete the data is.")
class Quality:
    papers: int = described("Those that count.")
    uncounted: int = described("Retracted papers and notices.")
    shares: list[Share] = described("One for each field.")
    answers: list[Verdict] = described("One for each answer.")
    cut_loads: list[CutLoad] = described("With one, every figure here is of part of the data.")


@strawberry.type(description="A change, and who made it.")
class Change:
    number: int = described("Give it as `before` for older ones.")
    time: str = described("When it began, in UTC.")
    who: str = described("`token:NAME`, `user:NAME` on the server's machine, or in the demo `loopback`.")
    action: str = described("Such as load, assign or `set bid`.")
    subject: str = described("The ids and names of what was changed.")
    outcome: str = described("done, an error's code, or `started` if it is running or was killed.")
    request: str | None = described("The request's id, as the log has it.")


@strawberry.type(description="Who is asking.")
class Viewer:
    name: str = described("As the record of changes names them.")
    role: str = described("reader, chair, officer or administrator.")
    conferences: list[str] = described("A chair's.")
