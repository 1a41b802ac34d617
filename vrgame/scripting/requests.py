"""Turns a script's request into a call of a typed function, whose hints are what is checked."""

import inspect
import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Annotated, Any, get_type_hints

import msgspec
from msgspec import Meta, Struct

from vrgame.errors import unknown
from vrgame.scripting.faults import MistakeError

Number = Annotated[float, Meta(ge=-1e13, le=1e13)]
Whole = Annotated[int, Meta(ge=-(1 << 31), lt=1 << 31)]
Ids = Whole | list[Whole]
Point = tuple[Number, Number, Number]
Turn = tuple[Number, Number, Number, Number]
Words = Annotated[str, Meta(max_length=200)]

_LUA_WORDS = {"array": "table", "object": "table", "null": "nil", "str": "string"}
_LUA_WORDS |= {"int": "integer", "float": "number", "bool": "boolean"}


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A table with named keys."""


def functions_of(groups: Iterable[tuple[str, object]]) -> dict[str, Callable[..., object]]:
    """Each public method, by the name that a script calls it."""
    return {
        f"{prefix}{name}": getattr(group, name)
        for prefix, group in groups
        for name, value in vars(type(group)).items()
        if inspect.isfunction(value) and not name.startswith("_")
    }


def call(name: str, method: Any, given: list[object]) -> object:
    parameters, arguments = _parameters(method.__func__), {}
    if len(given) > len(parameters):
        raise MistakeError(f"{name} takes {len(parameters)} arguments at most")
    for index, (key, kind, is_needed) in enumerate(parameters):
        value = given[index] if index < len(given) else None
        try:
            if value is not None or is_needed:
                arguments[key] = _converted(value, kind)
        except msgspec.ValidationError as error:
            raise MistakeError(f"{name}: {key}: {_in_luas_words(str(error))}") from None
    return method(**arguments)


def require_known(what: str, name: str, known: Iterable[str]) -> str:
    if name not in (names := list(known)):
        raise MistakeError(unknown(what, name, names))
    return name


def listed(ids: int | list[int]) -> list[int]:
    return ids if isinstance(ids, list) else [ids]


def _converted(value: object, kind: Any) -> object:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError:
        if value != []:
            raise
        return msgspec.convert({}, kind)  # Lua has one empty table for both.


def _in_luas_words(fault: str) -> str:
    fault = re.sub(r"`[\w |]+`", lambda m: re.sub(r"\w+", _lua_word, m[0]), fault)
    fault = fault.replace("Object contains unknown field", "unknown key").replace("`$.", "`")
    return fault[0].lower() + fault[1:].replace("`", "")


def _lua_word(found: re.Match[str]) -> str:
    return _LUA_WORDS.get(found[0], found[0])


@cache
def _parameters(function: Callable[..., object]) -> list[tuple[str, Any, bool]]:
    hints = get_type_hints(function, include_extras=True)
    _, *parameters = inspect.signature(function).parameters.values()
    return [(each.name, hints[each.name], each.default is each.empty) for each in parameters]
