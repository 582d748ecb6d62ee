"""Write a plan of authors, in step with the transactions that write their papers."""

from collections.abc import Sequence
from functools import partial

from more_itertools import chunked

from collegium.etl.resolve.authors.plan import AuthorPlan
from collegium.graph.client import BATCH_ROWS, Graph


class AuthorWriter:
    """Call `write_mergers`, then `write` with the authors of each batch of papers, then `write_rest`."""

    def __init__(self, plan: AuthorPlan) -> None:
        self._plan, self._written = plan, set[str]()

    def write_mergers(self, graph: Graph) -> None:
        def merge(batch: list[tuple[str, str]], inside: Graph) -> None:
            self.write(inside, [survivor for _, survivor in batch])
            inside.write("write/authors/absorb", rows=batch)

        for batch in chunked(self._plan.mergers, BATCH_ROWS):
            graph.transaction(partial(merge, batch))

    def write(self, graph: Graph, ids: Sequence[str]) -> None:
        changed = self._plan.changed
        rows = [{"id": key, "properties": changed[key]} for key in dict.fromkeys(ids) if key in changed]
        graph.write_batches("write/authors/write", rows)
        self._written.update(ids)

    def write_rest(self, graph: Graph) -> None:
        plan = self._plan
        moves = [(*mention.paper_and_position, plan.author_of[mention]) for mention in plan.moved]

        def move(inside: Graph) -> None:
            self.write(inside, [author for *_, author in moves])
            inside.write_batches("write/authors/move", moves)
            inside.write_batches("write/papers/stamp", list({paper for paper, *_ in moves}))

        graph.transaction(move)
        self.write(graph, [key for key in plan.changed if key not in self._written])
        graph.write_batches("write/authors/prune", plan.unused)
        before, now = plan.doubts()
        graph.write_batches("write/authors/untie", list(before - now))
        graph.write_batches("write/authors/doubts", sorted(now - before))
