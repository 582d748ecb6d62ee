"""Give every GraphQL error a stable code, and keep the inside of the server out of it."""

import strawberry
from graphql import GraphQLError
from strawberry.types import ExecutionContext

from collegium.errors import GraphError
from collegium.gql.calls import Context
from collegium.runtime.progress import log
from collegium.service.admin.redacting import failure, trace


class QuietSchema(strawberry.Schema):
    """Strawberry would log every error with its query, which can hold a confidential manuscript."""

    def process_errors(
        self, errors: list[GraphQLError], execution_context: ExecutionContext | None = None
    ) -> None:
        assert execution_context
        context, logged = execution_context.context, set()
        for error in errors:
            code = "BAD_QUERY"
            # A subscription that fails between two results has no place in the document.
            if (cause := error.original_error) and (
                error.path or (isinstance(context, Context) and not error.nodes)
            ):
                code, error.message = failure(cause, context.workspace.settings)
                if code in ("INTERNAL", GraphError.code) and code not in logged:
                    logged.add(code)
                    log.error("A field failed", extra={"facts": trace(cause)})
            error.extensions = {"code": code}
