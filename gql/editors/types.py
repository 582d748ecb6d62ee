"""GraphQL's view of an editor's answers."""

from collegium.answers.reviewers import pools
from collegium.answers.reviewers.experts import Expert, Experts
from collegium.gql.nodes.connections import named
from collegium.gql.outputs import output, resolved
from collegium.service.export.short_lists import short_list_as_text


def _csv(root: Experts) -> str:
    return short_list_as_text(root)


OUTPUTS = [
    output(Expert, author=named("Author", "Their node.")),
    output(Experts, csv=resolved(_csv, "The three lists as one CSV file's text.")),
    *map(output, (pools.Pool, pools.PoolMember, pools.Invitation, pools.PoolChange)),
]
