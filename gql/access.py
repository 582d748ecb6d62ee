"""Who may ask each root field. A test checks that every one is declared with a decorator from here.

This checks the role. Which conferences, demands and nodes exist for a caller is the services' decision.
"""

from collections.abc import Callable
from typing import Any

import strawberry
from strawberry.extensions import FieldExtension
from strawberry.utils.await_maybe import await_maybe

from collegium.access import CHAIR, EDITOR, OFFICER, ROLES
from collegium.errors import UnauthenticatedError
from collegium.gql.calls import Info
from collegium.notices import Notice


class Allowed(FieldExtension):
    def __init__(self, roles: tuple[str, ...]) -> None:
        self.roles = roles

    def resolve(self, next_: Any, source: Any, info: Info, **arguments: Any) -> Any:
        info.context.asked.append(info.field_name)
        if (caller := info.context.workspace.caller).role not in ROLES:
            raise UnauthenticatedError(Notice("server.token_ended"))
        caller.require(*self.roles)
        return next_(source, info, **arguments)

    async def resolve_async(self, next_: Any, source: Any, info: Info, **arguments: Any) -> Any:
        # A subscription gives a generator.
        return await await_maybe(self.resolve(next_, source, info, **arguments))


class _Audience:
    """Makes root fields for some roles. It decorates a resolver, which mypy goes on checking."""

    def __init__(self, name: str, *roles: str) -> None:
        self._name, self._roles = name, roles

    def __call__(
        self, *resolver: Callable[..., object], description: str, **options: Any
    ) -> Callable[..., Any]:
        text = f"{description} For {self._name}." if self._name else description
        field: Callable[..., Any] = strawberry.field(
            *resolver, description=text, extensions=[Allowed(self._roles)], **options
        )
        return field


anyone = _Audience("", *ROLES)
chairs = _Audience("chairs", CHAIR)
editors = _Audience("editors", EDITOR)
chairs_and_editors = _Audience("chairs and editors", CHAIR, EDITOR)
officers = _Audience("transfer officers", OFFICER)
staff = _Audience("chairs and transfer officers", CHAIR, OFFICER)
administrators = _Audience("administrators")


def address(text: str = "") -> Any:
    """The field `email` of a person, which readers get as null."""

    def resolve(root: Any, info: Info) -> str | None:
        email: str | None = vars(root)["email"]
        return email if info.context.workspace.caller.sees_addresses else None

    return strawberry.field(resolve, description=f"{text or 'Their e-mail address.'} Null for readers.")
