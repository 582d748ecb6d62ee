"""Erase people from all that the home keeps.

An erased person goes from the graph and its ledger, from conferences with their bids, conflicts and seats,
from free text such as a conflict's reason, from reference lists, rejected rows, harvested pages and Neo4j's
logs, and from the record of changes. All ended jobs are removed, and every model is built again. The home
keeps hashes of their ids, names, co-authors and institutions, which can confirm a guess but list nothing.
Last, the home's Neo4j gets a new store, so that its transaction log, indexes and free space keep nothing of
them.

A rare name is left out wherever it comes again. A common one needs an address, an institution or a co-author
of the erased person beside it. Authors who may be the same person stay, and a warning names them. Titles,
abstracts and the names of labs and tokens are not touched.

In reference lists, their name goes from every reference to a paper of theirs that the graph held, and those
citations still count. It also goes from references to their other works, in their own papers and in those
that cite them. Elsewhere it goes unless another author in the graph could bear it. For a common name or a
single initial, the citing paper must also share an author, a venue, keywords or references with theirs.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from collegium.errors import NotFoundError
from collegium.etl.ledger.erase import from_graph as ledger
from collegium.etl.ledger.erase.marks import Erasure
from collegium.etl.ledger.erase.scrubbing import Erasures
from collegium.etl.ledger.erase.subject import Subject, find_subject
from collegium.graph.client import Graph
from collegium.graph.server.rewriting import holds_erased, note_erased
from collegium.notices import Notice, some, warn
from collegium.reports.identity import Erased
from collegium.runtime.progress import announce
from collegium.service.admin import rewriting
from collegium.service.data import identity, leftovers
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.data.erase.from_files import blank_changes, remove_traces
from collegium.service.data.erase.kept_marks import keep_marks, kept_marks, lacking
from collegium.service.freshness import READS
from collegium.service.workspace import Workspace
from collegium.settings import Settings


@recorded("erase")
def erase(workspace: Workspace, people: Sequence[str]) -> Erased:
    """Remove people for good, and build again whatever this home has built from them."""
    try:
        subjects, steps = _erase(workspace, people)
    except NotFoundError:
        if not (workspace.settings.rewrite_store and holds_erased(workspace.settings)):
            raise
        announce(Notice("erasure.finishing"))  # it may be this very erasure, run again after a kill
        _finish_again(workspace)
        raise
    rewritten = _finish(workspace, steps)
    return Erased(len(subjects), sum(len(subject.papers) for subject in subjects), steps, rewritten)


def _finish(workspace: Workspace, steps: Sequence[str]) -> bool:
    """The store comes last, since the build deletes what was derived from them."""
    leftovers.build_again(workspace, steps, force=True)
    return rewriting.after_erasure(workspace)


def _finish_again(workspace: Workspace) -> None:
    """For people who have gone from the graph, but perhaps not from what was made of it."""
    with workspace.writing():
        steps = leftovers.built_steps(workspace)
        leftovers.remove_models(workspace.models.folder, READS)
        leftovers.find_conflicts_again(workspace)
        leftovers.remove_leftovers(workspace)
    _finish(workspace, steps)


def _erase(workspace: Workspace, people: Sequence[str]) -> tuple[list[Subject], list[str]]:
    home, subjects = workspace.settings.home, list[Subject]()
    with changing(workspace) as door:
        for text in people[1:]:  # so that a mistake in one changes nothing
            _find(workspace, text)
        steps = leftovers.built_steps(workspace)
        for text in people:
            try:
                subject = _find(workspace, text)
            except NotFoundError:
                if not subjects:
                    raise
                continue  # they were named twice
            note_erased(workspace.settings)
            door.revise(partial(ledger.erase, subject=subject))
            leftovers.remove_models(workspace.models.folder, READS)
            _warn_of_namesakes(subject)
            subjects.append(subject)
        _warn_of_doubts(subjects, door.graph)
        leftovers.find_conflicts_again(workspace)
        leftovers.remove_leftovers(workspace)
        erasures = Erasures([subject.erasure for subject in subjects], door.graph)
        spellings = {*people, *(text for subject in subjects for text in subject.spellings)}
        remove_traces(home, door.graph, erasures, spellings)
        keep_marks(home, (subject.erasure.marks for subject in subjects))
    return subjects, steps


def blank_erased(home: Path) -> None:
    """Take all whom the home has erased out of its record of changes, after a restore has added to it."""
    if erasures := Erasures([*map(Erasure, kept_marks(home))]):
        blank_changes(home, erasures)


def erase_again(settings: Settings, graph: Graph, models: Path) -> bool:
    """Apply the home's erasures that a restored graph lacks, and say whether there were any."""
    held = (erasure.marks for erasure in Erasures.stored(graph).erasures)
    if not (erasures := Erasures([*map(Erasure, lacking(kept_marks(settings.home), held))])):
        return False
    announce(Notice("erasure.again", count=len(erasures.erasures)))
    note_erased(settings)
    graph.write("copying/begin")  # so that nobody opens it with them in it, even if this is killed
    leftovers.remove_models(models, READS)
    suspects = ledger.suspects(graph, erasures)
    for erasure in erasures.erasures:
        graph.transaction(partial(ledger.erase_again, erasure=erasure, among=suspects))
    graph.write("copying/end")
    return True


def after_restore(workspace: Workspace, *, erased: bool) -> None:
    """Drop the former graph's vectors. If someone was `erased` again, rebuild what had named them."""
    if erased:
        _finish_again(workspace)
        return
    with workspace.writing():
        leftovers.remove_leftovers(workspace)
    if holds_erased(workspace.settings):
        rewriting.after_erasure(workspace)


def _find(workspace: Workspace, text: str) -> Subject:
    authors = []
    with suppress(NotFoundError):  # a reviewer or an inventor need be no author
        authors.append(identity.find(workspace, text, ["Author"]).id)
    return find_subject(workspace.graph, text.strip(), authors)


def _warn_of_namesakes(subject: Subject) -> None:
    """Name the tables with a namesake who stays, unless the graph knows them as another author."""
    spared = (namesake.rows for namesake in subject.spared if namesake.authors <= {*subject.author_ids})
    tables = set()
    for rows in spared:
        code = "erasure.table_of" if rows.conference else "erasure.table"
        tables.add(Notice(code, kind=rows.kind, conference=rows.conference))
    if tables:
        warn(Notice("erasure.namesake_left", tables=some(sorted(tables))))


def _warn_of_doubts(subjects: Sequence[Subject], graph: Graph) -> None:
    """Name the authors who stay, though they may be one of these people."""
    doubts = (doubt for subject in subjects for author in subject.authors for doubt in author["doubts"])
    if left := graph.read(
        "resolve/known_authors", ids=sorted({key for doubt in doubts for key in doubt[:2]})
    ):
        warn(Notice("erasure.doubt_left", authors=some(sorted(author["id"] for author in left))))
