"""The walks from a work that supports an answer to its node."""

from typing import Any

from collegium.gql.nodes.connections import named


def walks_to_the_work() -> dict[str, Any]:
    return {
        "paper": named(
            "Paper", "Its node, if it is a paper.", lambda work: work.id if work.kind == "paper" else None
        ),
        "output": named(
            "Output",
            "Its node, if it is another output.",
            lambda work: None if work.kind == "paper" else work.id,
        ),
    }
