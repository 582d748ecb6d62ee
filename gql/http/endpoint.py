"""GraphQL over HTTP, with uploads, and over WebSockets."""

import json
from datetime import timedelta
from typing import Any

import pydantic_core
from cross_web import HTTPException
from starlette.requests import ClientDisconnect
from strawberry import UNSET
from strawberry.asgi import GraphQL
from strawberry.exceptions import ConnectionRejectionError
from strawberry.subscriptions import GRAPHQL_TRANSPORT_WS_PROTOCOL

from collegium import limits
from collegium.errors import CollegiumError
from collegium.gql.http.guards import Admission, refusal
from collegium.gql.http.monitoring import note
from collegium.gql.schema import schema
from collegium.gql.wording import wording
from collegium.notices import Notice, worded


class Endpoint(GraphQL[Admission, None]):
    def __init__(self) -> None:
        super().__init__(
            schema,
            graphql_ide=None,
            allow_queries_via_get=False,  # a URL ends up in logs
            multipart_uploads_enabled=True,
            subscription_protocols=[GRAPHQL_TRANSPORT_WS_PROTOCOL],
            connection_init_wait_timeout=timedelta(seconds=10),
            max_subscriptions_per_connection=limits.SUBSCRIPTIONS,
            allowed_origins=["*"],  # the gate has checked it
        )

    async def get_context(self, request: Any, response: Any) -> Admission:
        admission: Admission = request.state.admission
        return admission

    async def on_ws_connect(self, context: Admission) -> Any:
        try:
            note(caller=(await context.check()).name)
        except CollegiumError:
            raise ConnectionRejectionError from None
        return UNSET

    async def run(self, request: Any, *arguments: Any, **options: Any) -> Any:
        try:
            return await super().run(request, *arguments, **options)
        except HTTPException as error:
            return refusal(request.scope, error.status_code, "BAD_REQUEST", error.reason)
        except ClientDisconnect:
            return refusal(request.scope, 400, "BAD_REQUEST", Notice("server.cut_short"))

    def encode_json(self, data: object) -> str:
        return json.dumps(worded(data, wording.get()), separators=(",", ":"))

    def decode_json(self, data: str | bytes) -> object:
        # Unlike `json`, this refuses deep nesting, NaN and half a surrogate pair.
        try:
            return pydantic_core.from_json(data, allow_inf_nan=False)
        except ValueError as error:
            raise json.JSONDecodeError(str(error), "", 0) from None
