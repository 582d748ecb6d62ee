"""GraphQL's view of `collegium.answers.journals.advice`."""

import strawberry

from collegium.answers.journals.advice import JournalAdvice, JournalMatch
from collegium.gql.nodes.connections import named
from collegium.gql.outputs import output
from collegium.gql.types import described


@strawberry.type(name="Manuscript", description="What was read from a manuscript's file.")
class ManuscriptText:
    title: str = described("Its title, or the opening of its text.")
    abstract: str | None = described("Its abstract, or the opening of its text.")
    keywords: list[str] = described("Those that it lists.")
    references: list[str] = described("Its references, as `journals` takes them.")


OUTPUTS = [
    output(JournalMatch, venue=named("Venue", "Its node.")),
    output(JournalAdvice),
]
