"""Why pydantic refused some values, as a notice that names each column and its cause."""

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from collegium.notices import Notice

SHOWN = 3
# By pydantic's type of error. For another type, its own English is quoted.
_CODES = {
    "string_type": "cells.not_string",
    "string_unicode": "cells.not_unicode",
    "string_too_short": "cells.too_few_characters",
    "string_too_long": "cells.too_many_characters",
    "too_long": "cells.too_many_items",
    "literal_error": "cells.not_among",
    "enum": "cells.not_among",
    "greater_than": "cells.not_above",
    "greater_than_equal": "cells.below",
    "less_than_equal": "cells.above",
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "cells.not_integer"),
    **dict.fromkeys(("float_type", "float_parsing", "finite_number"), "cells.not_number"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "cells.not_boolean"),
    **dict.fromkeys(("list_type", "tuple_type", "set_type", "frozen_set_type"), "cells.not_list"),
    **dict.fromkeys(("dict_type", "model_type", "dataclass_type"), "cells.not_object"),
    **dict.fromkeys(("url_type", "url_parsing", "url_scheme"), "cells.not_url"),
}


def causes(error: ValidationError) -> Notice:
    """The first few faults on one line, as in "title is missing; year: 'soon' is not a year"."""
    found, *others = map(_of_column, error.errors()[:SHOWN])
    for other in others:
        found = Notice("cells.both", first=found, second=other)
    return found


def cause(fault: ErrorDetails) -> Notice:
    """What is wrong with one value. Our validators raise `ValueError(Notice(...))`."""
    context = fault.get("ctx", {})
    if "error" in context and isinstance(context["error"], ValueError):
        return Notice("cells.raised", cause=context["error"])
    if not (code := _CODES.get(fault["type"])):
        return Notice("cells.refused", cause=fault["msg"])
    if "expected" in context:  # pydantic joins the choices with an English word
        return Notice(code, choices=context["expected"].replace("' or '", "', '"))
    return Notice(code, **context)


def _of_column(fault: ErrorDetails) -> Notice:
    column = " ".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
    if fault["type"] == "missing":
        return Notice("cells.missing", column=column)
    return Notice("general.at", place=column, cause=cause(fault)) if column else cause(fault)
