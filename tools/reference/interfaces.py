"""What programs call: the fields of answers, the query library, GraphQL and Python."""

import inspect
import re
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from itertools import takewhile
from typing import get_type_hints

from writing import Blocks, code, module_text, prose, summary, table

from collegium import errors
from collegium.answers import stars
from collegium.answers.fields import description_of
from collegium.answers.journals import advice
from collegium.answers.labs import matches, pairs
from collegium.answers.reviewers import assignments, committee, experts, run_faults
from collegium.answers.reviewers.committee import Link
from collegium.answers.reviewers.conflicts_of_interest import ConflictOfInterest
from collegium.gql.schema import schema
from collegium.reports import identity, loads, quality
from collegium.reports.admin import Check
from collegium.service import api, queries
from collegium.service.api.pools import JournalPool

ANSWERS = {
    "assign, assignments": assignments.Assignment,
    "runs": run_faults.CheckedRun,
    "conflicts": ConflictOfInterest,
    "links": Link,
    "duplicates": committee.NearDuplicate,
    "experts": experts.Experts,
    "A candidate of experts": experts.Expert,
    "journals": advice.JournalMatch,
    "journals --full, journals --batch": advice.JournalAdvice,
    "stars": stars.Star,
    "cohorts": stars.CohortSummary,
    "evaluate stars": stars.Backtest,
    "career-break": stars.CareerBreaks,
    "labs": matches.LabMatch,
    "labs --batch": matches.LabAdvice,
    "labs --team": matches.Team,
    "demands": matches.DemandMatch,
    "outcomes": matches.RecordedOutcome,
    "groups": matches.ProposedGroup,
    "train pairs": pairs.TrainingReport,
    "load": loads.LoadReport,
    "quality": quality.Quality,
    "doubts": identity.Doubt,
    "decisions": identity.Decision,
    "doctor": Check,
}
# The codes that no class in `collegium.errors` has.
SERVER_ERRORS = {
    "BAD_QUERY": "The document is not valid, or is past a limit.",
    "CANCELLED": "The job was cancelled.",
    "INTERRUPTED": "The job was killed.",
    "INTERNAL": "Collegium has a fault. The server's log says where.",
    "BAD_REQUEST": "The request cannot be read (HTTP 400).",
    "BAD_HOST": "The server does not answer to this Host (HTTP 400).",
    "BAD_ORIGIN": "The calling page is not listed in `COLLEGIUM_CORS_ORIGINS` (HTTP 403).",
    "TOO_LARGE": "The body is past its limit (HTTP 413).",
    "RATE_LIMITED": "This address has sent too many requests (HTTP 429).",
}


def answers_page() -> Blocks:
    yield "# Fields of answers"
    yield (
        "These are the keys of the main commands' JSON, and the attributes of Python's results. GraphQL has\n"
        "them in camel case. `collegium schema` prints every type, also those of the nested values."
    )
    for command, answer in ANSWERS.items():
        hints = get_type_hints(answer, include_extras=True)
        yield f"## {command}"
        yield summary(answer)
        rows = ((code(field.name), _described(hints[field.name])) for field in fields(answer))
        yield table(("field", "what it is"), rows)


def _described(hint: object) -> str:
    """A field without a description shows its type."""
    return prose(description_of(hint)) or code(re.sub(r"[\w.]+\.", "", inspect.formatannotation(hint)))


def queries_page() -> Blocks:
    yield "# Query library"
    yield "[Cypher and Neo4j Browser](../integrate/cypher.md) shows how to run these."
    for query in queries.library():
        comment = takewhile(lambda line: line.startswith("// "), query.text.splitlines())
        yield f"## {query.name}"
        yield prose("\n".join(line.removeprefix("// ") for line in comment))
        rows = (
            (code(given.name), given.kind, "required" if given.required else str(given.default or ""), about)
            for given in query.parameters
            for about in [prose(given.description)]
        )
        yield table(("parameter", "kind", "default", "what it is"), rows)


def graphql_page() -> Blocks:
    yield "# GraphQL fields"
    yield "These are the root fields. `collegium schema` prints the whole schema, and GraphiQL shows it."
    for heading, root in (("Queries", "Query"), ("Mutations", "Mutation"), ("Subscriptions", "Subscription")):
        yield f"## {heading}"
        root_fields = sorted(schema._schema.type_map[root].fields.items())
        rows = ((code(name), code(*field.args), prose(field.description)) for name, field in root_fields)
        yield table(("field", "arguments", "what it does"), rows)
    yield "## Errors"
    kinds = [kind for kind in errors.CollegiumError.__subclasses__() if kind.__module__ == errors.__name__]
    meanings = {kind.code: summary(kind) for kind in reversed(kinds)} | SERVER_ERRORS
    yield table(("`extensions.code`", "meaning"), ((code(key), meanings[key]) for key in sorted(meanings)))
    yield "## The cost of a document"
    yield module_text("gql.bounds").rpartition("\n\n")[2]


def python_page() -> Blocks:
    yield "# Python classes"
    yield "Import these from `collegium.service.api`. [Python](../integrate/python.md) has examples."
    for owner in (api.Collegium, JournalPool):
        yield f"## {owner.__name__}"
        yield prose(owner.__doc__)
        methods = {name: method for name, method in vars(owner).items() if not name.startswith("_")}
        rows = ((_call(name, method), prose(method.__doc__)) for name, method in methods.items())
        yield table(("method", "what it does"), rows)
    yield "## Types of arguments"
    kinds = [getattr(api, name) for name in api.__all__ if name not in ("Collegium", "Records")]
    yield table(("type", "fields"), ((code(kind.__name__), code(*_field_names(kind))) for kind in kinds))


def _call(name: str, method: Callable[..., object]) -> str:
    """Its signature, with `=` after what is optional."""
    _, *parameters = inspect.signature(method).parameters.values()
    marks = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}
    shown = (
        marks.get(given.kind, "") + given.name + "=" * (given.default is not given.empty)
        for given in parameters
    )
    return code(f"{name}({', '.join(shown)})")


def _field_names(kind: type) -> list[str]:
    return [field.name for field in fields(kind)] if is_dataclass(kind) else [*kind.model_fields]
