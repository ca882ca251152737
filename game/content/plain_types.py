"""Reading a table as a struct, with what is wrong in a person's words and not the decoder's."""

from collections.abc import Mapping
from typing import cast

import msgspec
from msgspec import Struct, inspect
from msgspec.structs import fields

from game.content.fields import tidy, truth

_LONGEST_QUOTE = 40


def good_values(table: Mapping[str, object], shape: type[Struct]) -> tuple[dict[str, object], list[str]]:
    """The values that fit the struct's fields, and what is wrong with the rest. Other keys are left out."""
    typed = {tidy(name): value for name, value in table.items()}
    good, problems = {}, []
    for field, info in zip(
        fields(shape), cast("inspect.StructType", inspect.type_info(shape)).fields, strict=True
    ):
        name = field.encode_name
        if tidy(name) not in typed:
            problems += [f"it has no {name}."] if field.required else []
            continue
        value = typed[tidy(name)]
        try:
            good[field.name] = msgspec.convert(_as_meant(value, info.type), field.type, strict=False)
        except msgspec.ValidationError:
            problems.append(f"{name} is {_quoted(value)}: use {_wanted(info.type)}.")
    return good, problems


def _as_meant(value: object, wanted: inspect.Type) -> object:
    """Words are read as they are in sheets."""
    match value, wanted:
        case str(text), inspect.BoolType() if truth(text) is not None:
            return truth(text)
        case str(text), inspect.LiteralType(values=words):
            return next((word for word in words if tidy(str(word)) == tidy(text)), text)
        case str(text), inspect.IntType():
            return text.strip()
    return value


def _quoted(value: object) -> str:
    text = msgspec.json.encode(value).decode()
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def _wanted(wanted: inspect.Type) -> str:
    match wanted:
        case inspect.IntType(ge=int(least), le=int(most)):
            return f"a whole number from {least} to {most}"
        case inspect.IntType():
            return "a whole number"
        case inspect.BoolType():
            return "true or false"
        case inspect.LiteralType(values=words):
            return " or ".join(map(_quoted, words))
        case inspect.StrType(max_length=most):
            return "text in quotes" + (f", of up to {most} letters" if most else "")
        case inspect.CollectionType(item_type=item):
            return f"a list in square brackets, each item {_wanted(item)}"
        case inspect.DictType(value_type=item):
            return f"a table, with for each key {_wanted(item)}"
    return "what the game wrote there"
