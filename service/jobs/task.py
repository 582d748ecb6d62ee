"""A call of a service that is yet to be made. It is pickled for the process that will make it."""

from collections.abc import Callable
from typing import Concatenate, Generic, ParamSpec, TypeVar

from collegium.service.workspace import Workspace

P = ParamSpec("P")
Result = TypeVar("Result", covariant=True)


class Task(Generic[Result]):
    def __init__(
        self, service: Callable[Concatenate[Workspace, P], Result], /, *arguments: P.args, **options: P.kwargs
    ) -> None:
        self._service: Callable[..., Result] = service
        self._arguments, self._options = arguments, options

    def __call__(self, workspace: Workspace) -> Result:
        return self._service(workspace, *self._arguments, **self._options)
