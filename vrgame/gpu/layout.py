"""Writes GLSL declarations from numpy dtypes and enums, so that a layout is declared once.

A field of shape () is a scalar, (2,) to (4,) a vector and (4, 4) a matrix whose numpy rows are
its columns. One more leading axis makes an array of vec4 or of matrices.
"""

import re
from enum import IntEnum
from functools import cache
from struct import Struct
from typing import Any

import numpy as np

Dtype = np.dtype[Any]

_TYPES = {"float32": ("float", "vec"), "int32": ("int", "ivec"), "uint32": ("uint", "uvec")}
_BYTES = ("float", "vec")
"""A vertex's bytes reach a shader as numbers from 0 to 1."""


def fields(dtype: Dtype) -> list[tuple[str, Dtype, int]]:
    """The name, type and offset of each field."""
    return [(name, field[0], field[1]) for name, field in (dtype.fields or {}).items()]


@cache
def padded(dtype: Dtype) -> Dtype:
    """`dtype` with the gaps that a uniform block leaves (std140), as storage blocks here do."""
    offsets, end = [], 0
    for _, field, _ in fields(dtype):
        alignment = field.itemsize if field.itemsize <= 8 else 16
        offsets.append(end + -end % alignment)
        end = offsets[-1] + field.itemsize
    names, formats, _ = zip(*fields(dtype), strict=True)
    size = end + -end % 16
    return np.dtype({"names": names, "formats": formats, "offsets": offsets, "itemsize": size})


@cache
def packing(dtype: Dtype) -> Struct:
    """Packs flat numbers as one `padded` row, many times quicker than numpy does from tuples."""
    codes, end = "=", 0
    for _, field, offset in fields(padded(dtype)):
        codes += f"{offset - end}x{field.itemsize // field.base.itemsize}{field.base.char}"
        end = offset + field.itemsize
    return Struct(codes.replace("l", "i").replace("L", "I"))  # Windows names 32 bits a long


def struct(name: str, dtype: Dtype) -> str:
    members = "".join(f"    {_type(field)} {member};\n" for member, field, _ in fields(dtype))
    return f"struct {name} {{\n{members}}};\n"


def uniform_block(name: str, dtype: Dtype, binding: int, rows: int | None = None) -> str:
    """The struct `Light` and the uniform `light`; or, given `rows`, the array `lights`."""
    member = name.lower() if rows is None else f"{name.lower()}s[{rows}]"
    return _block(name, dtype, f"binding = {binding:d}) uniform", member)


def storage_block(name: str, dtype: Dtype, binding: int, access: str = "readonly") -> str:
    """The struct `Sprite` and the array `sprites`, of any length."""
    return _block(name, dtype, f"binding = {binding:d}) {access} buffer", f"{name.lower()}s[]")


def attributes(**sources: Dtype) -> str:
    """The inputs `<source>_<field>` of a vertex shader, in the order given to `VertexArray`."""
    inputs = [
        f"in {_type(field)} {source}_{name};\n"
        for source, dtype in sources.items()
        for name, field, _ in fields(dtype)
    ]
    lines = "".join(f"layout(location = {i}) {line}" for i, line in enumerate(inputs))
    return f"#ifdef VERTEX_STAGE\n{lines}#endif\n"


def enum(kind: type[IntEnum]) -> str:
    """`Style.SOLID` becomes `STYLE_SOLID`."""
    prefix = re.sub(r"(?<=.)(?=[A-Z])", "_", kind.__name__).upper()
    return constants(**{f"{prefix}_{member.name}": member.value for member in kind})


def constants(**values: float) -> str:
    """Macros, so that `#if` and `layout` can use them. Ints stay ints, and bools become ints."""
    return "".join(
        f"#define {name} {float(value) if isinstance(value, float) else int(value)}\n"
        for name, value in values.items()
    )


def _block(name: str, dtype: Dtype, kind: str, member: str) -> str:
    return f"{struct(name, dtype)}layout(std140, {kind} {name}Block {{ {name} {member}; }};\n"


def _type(field: Dtype) -> str:
    scalar, vector = _BYTES if field.base == np.uint8 else _TYPES[field.base.name]
    match field.shape:
        case ():
            return scalar
        case (size,) if 2 <= size <= 4:
            return f"{vector}{size}"
        case (4, 4) if scalar == "float":
            return "mat4"
        case (count, 4):
            return f"{vector}4[{count}]"
        case (count, 4, 4) if scalar == "float":
            return f"mat4[{count}]"
    raise TypeError(f"GLSL has no type laid out as {field}")
