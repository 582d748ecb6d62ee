"""How a resolver reaches a service: as its caller, in time, and in batches."""

import asyncio
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

import strawberry
from strawberry.dataloader import DataLoader

from collegium.errors import OutOfTimeError
from collegium.gql.http.guards import Admission
from collegium.service.workspace import Workspace


@dataclass
class Context:
    """One operation's."""

    admission: Admission
    workspace: Workspace
    deadline: float | None  # on the event loop's clock
    asked: list[str] = field(default_factory=list)  # the root fields
    loaders: dict[Hashable, DataLoader[Any, Any]] = field(default_factory=dict)


Info = strawberry.Info[Context, None]


async def call(info: Info, service: Any, *arguments: Any, **options: Any) -> Any:
    """Services block, so each runs in a thread."""
    context = info.context
    try:
        async with asyncio.timeout_at(context.deadline):
            await asyncio.sleep(0)  # past the deadline, no more work starts
            return await asyncio.to_thread(service, context.workspace, *arguments, **options)
    except TimeoutError:
        seconds = context.workspace.settings.query_seconds
        raise OutOfTimeError(f"The query took more than {seconds:g} seconds. Ask for less at once.") from None


async def batched(info: Info, service: Any, key: Hashable, *arguments: Hashable) -> Any:
    """The service is called once with all the keys of a level of the query, and gives a value for each."""

    async def load(keys: list[Hashable]) -> list[Any]:
        distinct = list(dict.fromkeys(keys))
        values = dict(zip(distinct, await call(info, service, distinct, *arguments), strict=True))
        return [values[each] for each in keys]

    loaders = info.context.loaders
    if (service, arguments) not in loaders:
        # No cache, so that a mutation's answer cannot be older than the mutation.
        loaders[service, arguments] = DataLoader(load, cache=False)
    return await loaders[service, arguments].load(key)
