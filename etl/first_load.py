"""The papers of a large load into an empty home. The graph is the one that `Revision` would write.

With nothing stored to meet, papers are merged part by part, their authors are resolved once, and all goes to
Neo4j's importer.
"""

import gc
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from collegium.answers.reports import PaperCounts
from collegium.etl.authors import author_properties, byline_rows
from collegium.etl.citations import Targets
from collegium.etl.identity.author_ids import assign
from collegium.etl.identity.authors import doubts, resolve
from collegium.etl.identity.mentions import Mention, Work
from collegium.etl.identity.merged import Merged, Merger
from collegium.etl.identity.versions import Version
from collegium.etl.institutions import write_institutions
from collegium.etl.parting import Parting
from collegium.etl.spool import Spool
from collegium.etl.venues.writing import naming_papers, write_paper_venues
from collegium.graph.connection import Graph
from collegium.graph.importing import Import, importing
from collegium.graph.revisions import mark_changed
from collegium.graph.server import Server
from collegium.progress import track
from collegium.records import Paper

FEWEST_PAPERS = 40_000  # for fewer, the restart of Neo4j costs more than the importer saves
PAPERS_AT_ONCE = 20_000
MENTIONS_AT_ONCE = 100_000


def write_first(
    graph: Graph, server: Server, load: str, parts: Iterable[list[Version]]
) -> tuple[PaperCounts, int]:
    """Return what became of the records, and the number of citations."""
    gc.disable()  # it would search millions of live objects again and again
    try:
        with tempfile.TemporaryFile(dir=server.folder) as file:
            spool = Spool(file)
            for part in parts:
                spool.add(part)
                part.clear()  # the caller still holds the first
            mark_changed(graph, ["papers"])
            with importing(graph, server) as draft:
                return _Corpus(graph, draft, load).write(spool)
    finally:
        gc.enable()


class _Corpus:
    def __init__(self, graph: Graph, draft: Import, load: str) -> None:
        self._graph, self._draft, self._load = graph, draft, load
        self._marks = {"loads": [load], "stale": True}
        self._counts, self._targets = PaperCounts(), Targets([])
        self._mentions: list[Mention] = []
        self._citing: list[tuple[Work, list[str] | None]] = []  # each with its references' fallbacks
        self._published: dict[tuple[str, str | None], list[Work]] = defaultdict(list)  # by venue and ISSN
        self._naming: list[Paper] = []
        self._addresses: set[str] = set()

    def write(self, spool: Spool) -> tuple[PaperCounts, int]:
        for part in track(spool.parts(PAPERS_AT_ONCE), "Papers", -(-len(spool) // PAPERS_AT_ONCE)):
            self._papers(part)
        citations, venues = self._citations(), self._venues()
        institutions = write_institutions(self._graph, self._addresses, whole=True)
        named = self._authors(institutions)
        self._graph.write_batches("ledger/stamp_venues", venues, load=self._load)
        self._graph.write_batches("ledger/stamp_institutions", named, load=self._load)
        return self._counts, citations

    def _papers(self, part: list[Version]) -> None:
        for version in part:
            version.loads = [self._load]
        merger = Merger({each.digest: each for each in part}.values(), {}, defaultdict(int))
        for merged in merger.papers:
            self._paper(merged)
        for *ends, reason in merger.doubts:
            self._draft.relationships("Paper", "MAY_DUPLICATE", "Paper").add(ends, {"reason": reason})
        self._draft.relationships("Paper", "PREPRINT_OF", "Paper").add_bare(merger.preprints)
        papers = [*(each.paper for each in merger.papers), *(each.paper for each in part)]
        self._naming = naming_papers([*self._naming, *papers])
        self._addresses.update(name for each in papers for who in each.authors for name in who.affiliations)
        added = len(merger.papers)
        self._counts += PaperCounts(added, len(part) - added, 0, len(merger.doubts))

    def _paper(self, merged: Merged) -> None:
        paper, properties, work = merged.paper, merged.properties | {"id": merged.id}, merged.work(None)
        self._draft.nodes("Paper").add([work.id], properties | self._marks)
        for each in merged.versions:
            record = {"id": each.digest, "paper": work.id, "data": each.data, "loads": each.loads}
            self._draft.nodes("Ledger", "Record").add([each.digest], record)
        self._targets.add(properties | {"id": work.id, "other_ids": paper.other_ids})
        self._mentions += Mention.all_of(work, paper.authors)
        if work.references and not paper.retracted:
            self._citing.append((work, merged.properties["reference_fallbacks"]))
        if paper.venue:
            self._published[paper.venue, paper.issn].append(work)

    def _citations(self) -> int:
        table, count = self._draft.relationships("Paper", "CITES", "Paper"), 0
        for work, fallbacks in self._citing:
            cited = self._targets.cited(work.references, fallbacks) - {work.id}
            table.add_bare((work.id, each) for each in sorted(cited))
            count += len(cited)
        del self._targets, self._citing  # the authors need the room
        return count

    def _venues(self) -> list[str]:
        """The ids of those that have papers."""
        found = set()
        for paper, venue in zip(self._naming, write_paper_venues(self._graph, self._naming), strict=True):
            if paper.venue and venue and (works := self._published[paper.venue, paper.issn]):
                found.add(venue)
                for work in works:
                    work.venue = venue
                table = self._draft.relationships("Paper", "PUBLISHED_IN", "Venue")
                table.add_bare((work.id, venue) for work in works)
        return sorted(found)

    def _authors(self, institutions: dict[str, list[str]]) -> list[str]:
        """The ids of the institutions that bylines name."""
        draft, parts = self._draft, [*_unrelated(self._mentions)]
        people = [person for part in track(parts, "Authors") for person in resolve(part)]
        ids, _ = assign(people, {})
        current, named = set(ids.values()), set[str]()
        for person, key in ids.items():
            draft.nodes("Author").add(
                [key], author_properties(person, [], current) | self._marks | {"id": key}
            )
        author_of = {mention: ids[person] for person in people for mention in person.mentions}
        bylines = draft.relationships("Author", "AUTHORED", "Paper")
        for work, mentions in groupby(track(self._mentions, "Bylines"), lambda each: each.work):
            for row in byline_rows(mentions, author_of.__getitem__, institutions):
                bylines.add([row["author"], work.id], row["properties"])
                named.update(row["properties"]["institutions"] or ())
        ties = draft.relationships("Author", "MAY_DUPLICATE", "Author")
        for one, other, reason in doubts(people):
            ties.add([ids[one], ids[other]], {"reason": reason})
        return sorted(named)


def _unrelated(mentions: list[Mention]) -> Iterator[list[Mention]]:
    """Parts that share no key. While it is resolved, a mention takes four times the memory."""
    by_name, parting = defaultdict(list), Parting()
    for mention in mentions:
        by_name[mention.name].append(mention)
    for bearers in (groups := [*by_name.values()]):
        told = [each for each in bearers if each.email or each.ids]
        parting.add({key for each in (bearers[0], *told) for key in each.keys}, len(bearers))
    for places in parting.parts(MENTIONS_AT_ONCE):
        yield [mention for place in places for mention in groups[place]]
