"""Reads a TOML file into a typed value, or says in one line where it is wrong and why."""

import math
import re
import tomllib
from datetime import date, datetime
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec
from msgspec import inspect as types

from vrgame.content.fields import FieldError
from vrgame.content.library import files_on
from vrgame.errors import BadInputError, unknown

T = TypeVar("T")
Place = tuple[str | int, ...]
Tree = dict[str, Any]

MAX_BYTES = 512 * 1024

_WORDS = {
    "`int`": "a whole number",
    "`float`": "a number",
    "`str`": "text in quotes",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
    " | null": "",
    "Object missing required field": "missing key",
    "Expected": "expected",
    "`": "'",
}


def read(path: Path, schema: type[T], over: Tree | None = None) -> T:
    """`over` supplies whatever the file leaves out."""
    return parse(read_text(path), schema, str(path), over)


def read_text(path: Path, most: int = MAX_BYTES) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
        if len(data) > most:
            raise BadInputError(f"{path}: larger than the limit of {most // 1024:,} KiB")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        raise BadInputError(f"{path}: byte {error.start}: not UTF-8; save it as UTF-8") from None


def parse(text: str, schema: type[T], source: str, over: Tree | None = None) -> T:
    """Check `text` against `schema`; `source` names it in messages."""
    try:
        return convert(tree_of(text, source), schema, over)
    except FieldError as error:
        raise BadInputError(locate(error, text, source)) from None


def locate(error: FieldError, text: str, source: str) -> str:
    line = _line_of(error.place, text)
    where = f"{source}:{line}" if line else source
    return f"{where}: {_spell(error.place)}{error}"


def tree_of(text: str, source: str) -> Tree:
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise BadInputError(f"{source}: nested too deeply") from None
    except tomllib.TOMLDecodeError as error:
        raise BadInputError(f"{source}: {error}{_quote(str(error), text)}") from None
    except ValueError as error:
        raise BadInputError(f"{source}: {error}") from None


def convert(tree: Tree, schema: type[T], over: Tree | None = None) -> T:
    """Check plain values against `schema`, raising `FieldError`."""
    try:
        return msgspec.convert(_laid(_tidy(tree, _shape(cast(Any, schema)), ()), over), schema)
    except msgspec.ValidationError as error:
        cause, _, at = str(error).partition(" - at `$")
        place = tuple(key or int(n) for key, n in re.findall(r"\.([\w-]+)|\[(\d+)\]", at))
        for jargon, plain in _WORDS.items():
            cause = cause.replace(jargon, plain)
        found = _value_at(tree, place)
        if cause.startswith("expected") and isinstance(found, int | float | str):
            cause = f"{cause.partition(', got')[0]}, got {found!r:.40}"
        raise FieldError(place, cause) from None
    except RecursionError:
        raise FieldError((), "nested too deeply") from None


def _laid(value: Any, over: Any) -> Any:
    if isinstance(value, dict) and isinstance(over, dict):
        return over | {key: _laid(inner, over.get(key)) for key, inner in value.items()}
    return value


@cache
def _shape(schema: Any) -> types.Type:
    return types.type_info(schema)


def _tidy(value: Any, shape: types.Type, place: Place) -> Any:
    """Fold the case of keys and names, and catch the faults that have a nearest valid name."""
    if isinstance(value, float) and not math.isfinite(value):
        raise FieldError(place, f"expected a finite number, got {value}")
    match shape, value:
        case types.Metadata(extra=dict(extra)), str() if "name" in extra:
            name, shelf = value.strip().lower(), extra.get("shelf")
            if shelf and name not in files_on(shelf):
                raise FieldError(place, unknown(shelf.name.lower(), name, files_on(shelf)))
            return name
        case types.Metadata(), _:
            return _tidy(value, shape.type, place)
        case types.UnionType(), _:
            for option in shape.types:
                value = _tidy(value, option, place)
        case types.DateType(), _:
            return _date(value, place)
        case types.EnumType(), _:
            return _member(shape.cls, str(value), place)
        case types.LiteralType(), _ if place == ("format",) and value not in shape.values:
            raise FieldError(place, f"this release reads format {shape.values[-1]}, not {value!r}")
        case types.StructType(), dict():
            return _tidy_table(value, {f.encode_name: f.type for f in shape.fields}, place)
        case types.DictType(), dict():
            return _tidy_table(value, {_fold(key): shape.value_type for key in value}, place)
        case types.CollectionType(), list():
            return [_tidy(item, shape.item_type, (*place, i)) for i, item in enumerate(value)]
        case types.TupleType(), list() if len(value) == len(shape.item_types):
            return [_tidy(value[i], item, (*place, i)) for i, item in enumerate(shape.item_types)]
    return value


def _tidy_table(table: dict[str, Any], known: dict[str, Any], place: Place) -> dict[str, Any]:
    tidied = {}
    for typed, value in table.items():
        key = _fold(typed)
        if key not in known:
            raise FieldError((*place, key), unknown("key", typed, known))
        if key in tidied:
            raise FieldError((*place, key), "given twice, in different letter case")
        tidied[key] = _tidy(value, known[key], (*place, key))
    return tidied


def _date(value: Any, place: Place) -> date:
    """With or without quotes. Any other order than this one could be read two ways."""
    try:
        return datetime.strptime(str(value).strip(), "%Y-%m-%d").date()
    except ValueError:
        cause = f"expected a year, month and day such as 2046-06-10, got {str(value)!r:.40}"
        raise FieldError(place, cause) from None


def _member(kind: type[Enum], typed: str, place: Place) -> Any:
    members = {member.name.lower(): member.value for member in kind}
    if _fold(typed) not in members:
        raise FieldError(place, unknown("value", typed, members))
    return members[_fold(typed)]


def _fold(name: str) -> str:
    return name.strip().lower()


def _value_at(tree: Any, place: Place) -> Any:
    for step in place:
        if isinstance(tree, dict):
            tree = {_fold(key): value for key, value in tree.items()}.get(str(step))
        elif isinstance(tree, list) and isinstance(step, int):
            tree = tree[step]
    return tree


def _quote(fault: str, text: str) -> str:
    """The line that TOML could not read, escaped so that an invisible character shows."""
    at = re.search(r"at line (\d+)", fault)
    line = text.split("\n")[int(at[1]) - 1 if at else -1].strip(" \r")
    hint = "; text needs quotes" if re.search(r"=\s*[^\W\d]", line) and "value" in fault else ""
    return f": {line[:60]!r}{hint}"


def _spell(place: Place) -> str:
    """`group[2].count: `, counting from one as people do."""
    steps = (f"[{s + 1}]" if isinstance(s, int) else f".{s!r:.42}".replace("'", "") for s in place)
    return "".join(steps)[1:] + ": " if place else ""


def _line_of(place: Place, text: str) -> int:
    """The line that opens as much of `place` as can be found, or 0. tomllib keeps no lines."""
    lines, line = text.lower().split("\n"), 0
    for step, following in zip(place, (*place[1:], None), strict=False):
        if isinstance(step, str):
            opens = re.compile(rf"\s*(\[+\s*([\w.]+\.)?)?{re.escape(step)}\s*[\]=.]")
            found = [n + 1 for n in range(line, len(lines)) if opens.match(lines[n])]
            repeated = found and isinstance(following, int) and "[[" in lines[found[0] - 1]
            nth = following if repeated and isinstance(following, int) else 0
            if nth >= len(found):
                break
            line = found[nth]
    return line
