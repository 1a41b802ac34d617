"""The plain values that the game gives a script, written as Lua's literals."""

import math
import re
from typing import NamedTuple

_UNSAFE = re.compile(r'["\\\x00-\x1f\x7f]')


class Vector(NamedTuple):
    x: float
    y: float
    z: float


class Rotation(NamedTuple):
    x: float
    y: float
    z: float
    w: float


def literals(*values: object) -> bytes:
    """A lone surrogate stands for a byte of a source that is not UTF-8."""
    return ",".join(map(_literal, values)).encode(errors="surrogateescape")


def _literal(value: object) -> str:
    match value:
        case None:
            return "nil"
        case bool():
            return "true" if value else "false"
        case int():
            return str(int(value))
        case float():
            return repr(float(value)) if math.isfinite(value) else "0.0"
        case str():
            return '"' + _UNSAFE.sub(lambda found: f"\\{ord(found[0]):03}", value) + '"'
        case Vector() | Rotation():
            return f"{'vec' if len(value) == 3 else 'quat'}({','.join(map(_literal, value))})"
        case list() | tuple():
            return "{" + ",".join(map(_literal, value)) + "}"
        case dict():
            return "{" + ",".join(f"[{_literal(k)}]={_literal(v)}" for k, v in value.items()) + "}"
    raise TypeError(f"a script cannot be given a {type(value).__name__}")
