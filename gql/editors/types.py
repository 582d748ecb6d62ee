"""GraphQL's view of an editor's answers."""

from collegium.answers.reviewers import experts
from collegium.gql.nodes.connections import named
from collegium.gql.outputs import output

OUTPUTS = [output(experts.Expert, author=named("Author", "Their node.")), output(experts.Experts)]
