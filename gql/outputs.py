"""GraphQL's types, derived from the described fields of the services' answers and settings."""

from collections.abc import Callable
from dataclasses import is_dataclass
from functools import reduce
from inspect import getdoc
from operator import or_
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import strawberry
from strawberry.scalars import JSON

from collegium.answers.fields import IdMark, description_of

T = TypeVar("T")
_DEFINITION = "__strawberry_definition__"


def output(answer: type, /, called: str | None = None, **by_hand: Any) -> type:
    """Let resolvers return this dataclass. Its docstring describes the type, which is `called` as it is.

    `by_hand` adds the fields that need a resolver, such as a walk to a node. The answers that it holds need a
    call of their own only for such fields, or for another name.
    """
    hints = get_type_hints(answer, include_extras=True)
    for name, member in vars(answer).items():
        if isinstance(member, property):
            hints[name] = get_type_hints(member.fget, include_extras=True)["return"]
    texts = {
        name: text for name, hint in hints.items() if name not in by_hand and (text := description_of(hint))
    }
    fields = {name: strawberry.field(description=text) for name, text in texts.items()}
    annotations = {name: graphql_type(hints[name]) for name in texts}
    mirror = type(called or answer.__name__, (), {"__annotations__": annotations, **fields, **by_hand})
    made = strawberry.type(mirror, description=" ".join((getdoc(answer) or "").split()))
    # Strawberry finds a class's type by this attribute, so resolvers can be annotated with the answer itself.
    definition = getattr(made, _DEFINITION)
    definition.origin = answer
    setattr(answer, _DEFINITION, definition)
    return answer


def input_for(settings: type) -> Callable[[type[T]], type[T]]:
    """Make a class an input, with an optional field for each described one of this dataclass.

    The class's docstring describes the input. The fields that it declares itself come first, and stay.
    """

    def derive(declared: type[T]) -> type[T]:
        for name, hint in get_type_hints(settings, include_extras=True).items():
            if name not in declared.__annotations__ and (text := description_of(hint)):
                declared.__annotations__[name] = graphql_type(hint) | None
                setattr(declared, name, strawberry.field(description=text, default=None))
        return strawberry.input(declared, description=getdoc(declared))

    return derive


def resolved(resolver: Callable[..., object], description: str) -> object:
    """A field by hand. Its resolver takes the answer as `root`."""
    return strawberry.field(resolver, description=description)


def graphql_type(hint: Any) -> Any:
    origin, parts = get_origin(hint), get_args(hint)
    if hint is Any:
        return JSON
    if origin is Annotated:
        return strawberry.ID if IdMark in parts else graphql_type(parts[0])
    if origin is Literal:
        return type(parts[0])
    if origin in (Union, UnionType):
        return reduce(or_, map(graphql_type, parts))
    if origin:  # a list, a tuple or another sequence
        return list[graphql_type(parts[0])]  # type: ignore[misc]
    if isinstance(hint, type) and is_dataclass(hint) and _DEFINITION not in vars(hint):
        output(hint)
    return hint
