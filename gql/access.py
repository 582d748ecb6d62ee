"""Who may ask each root field. Every one is declared with a decorator from here, and a test holds to that.

This checks the role. Which conferences, demands and nodes exist for a caller is the services' decision.
"""

from typing import Any

import strawberry
from strawberry.extensions import FieldExtension
from strawberry.utils.await_maybe import await_maybe

from collegium.access import CHAIR, OFFICER, ROLES
from collegium.errors import UnauthenticatedError
from collegium.gql.calls import Info


class Allowed(FieldExtension):
    def __init__(self, roles: tuple[str, ...]) -> None:
        self.roles = roles

    def resolve(self, next_: Any, source: Any, info: Info, **arguments: Any) -> Any:
        info.context.asked.append(info.field_name)
        if (caller := info.context.workspace.caller).role not in ROLES:
            raise UnauthenticatedError("This connection's token has expired or was revoked.")
        caller.require(*self.roles)
        return next_(source, info, **arguments)

    async def resolve_async(self, next_: Any, source: Any, info: Info, **arguments: Any) -> Any:
        # A subscription gives a generator.
        return await await_maybe(self.resolve(next_, source, info, **arguments))


def _field_for(audience: str, *roles: str) -> Any:
    def field(*resolver: Any, description: str, **options: Any) -> Any:
        text = f"{description} For {audience}." if audience else description
        return strawberry.field(*resolver, description=text, extensions=[Allowed(roles)], **options)

    return field


anyone = _field_for("", *ROLES)
chairs = _field_for("chairs", CHAIR)
officers = _field_for("transfer officers", OFFICER)
staff = _field_for("chairs and transfer officers", CHAIR, OFFICER)
administrators = _field_for("administrators")


def address(text: str = "") -> Any:
    """The field `email` of a person, which readers get as null."""

    def resolve(root: Any, info: Info) -> str | None:
        return vars(root)["email"] if info.context.workspace.caller.sees_addresses else None

    return strawberry.field(resolve, description=f"{text or 'Their e-mail address.'} Null for readers.")
