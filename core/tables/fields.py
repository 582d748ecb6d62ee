"""How any record is checked: its placeholders, its bad cells, and the people in it."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any, ClassVar, Self, cast

from pydantic import (
    AliasChoices,
    BaseModel,
    BeforeValidator,
    Field,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from collegium import limits
from collegium.errors import InputError
from collegium.tables import cells
from collegium.tables.bylines import read_people, typed_person
from collegium.tables.causes import causes
from collegium.tables.values.losses import OrLeftOut, lose, tolerated, tolerating
from collegium.tables.values.placeholders import is_placeholder
from collegium.text import tidy


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not tidy(value))


class Fields(BaseModel):
    model_config = {"frozen": True}

    # Beside the required ones, the columns and parts of people whose loss would give a wrong result.
    ESSENTIAL: ClassVar[tuple[str, ...]] = ("id",)

    @model_validator(mode="before")
    @classmethod
    def _drop_placeholders(cls, values: Any) -> Any:
        if isinstance(values, str):
            values = typed_person(values)
        if not isinstance(values, dict):
            return values
        named = ((name.lower(), value) for name, value in values.items())
        return {name: value for name, value in named if not is_placeholder(value, name, cls.__name__)}

    @field_validator("*", mode="wrap")
    @classmethod
    def _or_lost(cls, value: Any, validate: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
        """Where losses are tolerated, a bad cell is left out, unless the record would be wrong without it."""
        if (losses := tolerated.get()) is None:
            return validate(value)
        column, before = str(info.field_name), len(losses)
        try:
            value = validate(value)
        except ValidationError as error:
            field = cls.model_fields[column]
            # A byline is never left out whole.
            if field.is_required() or column in (*cls.ESSENTIAL, *_OF_PEOPLE):
                raise
            lose(column, causes(error))
            return [] if column in cls._lists() else field.default
        for place in range(before, len(losses)):
            if losses[place].part in cls.ESSENTIAL:
                raise ValueError(losses[place].cause)
            losses[place] = losses[place]._replace(column=column)
        return value

    @classmethod
    def required_columns(cls) -> list[str]:
        return [name for name, field in cls.model_fields.items() if field.is_required()]

    @classmethod
    def parse(cls, values: dict[str, Any]) -> Self:
        """Validate, with a failure as one line that names each column and its cause."""
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            raise InputError(causes(error)) from None

    @classmethod
    def salvaged(cls, values: Any) -> Self:
        """What can be read of some values, with no word of the rest."""
        with tolerating():
            return cls.parse(values)

    @classmethod
    def stored(cls, values: Mapping[str, Any]) -> Self:
        """A record as the graph keeps it. It is not checked again, as newer rules could change its key."""
        given = {name: value for name, value in values.items() if value not in (None, "")}
        nested: dict[str, Any] = {name: [*map(_ITEMS[name], given[name])] for name in given.keys() & _ITEMS}
        empty: dict[str, Any] = {name: [] for name in cls._lists()}  # pydantic is slow to make these
        return cast(Self, cls.model_construct(**empty | given | nested))

    @classmethod
    @cache
    def _lists(cls) -> list[str]:
        return [name for name, field in cls.model_fields.items() if field.default_factory is list]


class Person(Fields):
    """An author as a byline or a list of members names them."""

    ESSENTIAL = ()

    id: cells.Id | None = None
    name: cells.PersonName
    orcid: cells.Orcid = None
    email: cells.Email = None
    affiliations: Annotated[
        cells.Affiliations, Field(validation_alias=AliasChoices("affiliations", "affiliation"))
    ]
    countries: cells.Names
    other_names: cells.Names
    other_ids: cells.SourceIds


def _people(value: object, info: ValidationInfo) -> list[Any]:
    """The people of a cell, without the entries that name nobody, such as "NA" or {"name": "-"}."""
    return [person for person in cells.listed(read_people(value), info) if not _is_nobody(person)]


def _is_nobody(person: object) -> bool:
    if not isinstance(person, dict) or not is_placeholder(person.get("name"), "name"):
        return False
    told = (value if isinstance(value, list) else [value] for part, value in person.items() if part != "name")
    return all(is_placeholder(item) for items in told for item in items)


People = Annotated[
    list[Annotated[Person, OrLeftOut]],
    Field(default_factory=list, max_length=limits.AUTHORS),
    BeforeValidator(_people),
]
_OF_PEOPLE = ("authors", "members")
# The lists whose items JSON does not keep as they are.
_ITEMS: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(_OF_PEOPLE, Person.stored),
    **dict.fromkeys(("references", "retracts"), cells.Reference._make),
    "citations_by_year": tuple,
}
