"""The file that holds a recording: a mark, a version, then MessagePack deflated by zlib."""

import zlib
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct

from vrgame import folders
from vrgame.content.reading import MAX_BYTES
from vrgame.errors import BadInputError
from vrgame.frame.commands import Command
from vrgame.frame.snapshot import TICK_RATE

MARK = b"PERIGEE RECORDING\n"
VERSION = 1
REEL_TICKS = TICK_RATE
MAX_REELS = 4 * 3600
MAX_TAPE_BYTES = 128 << 20
"""Of the file, and of what it inflates to."""

T = TypeVar("T")


class Reel(Struct, frozen=True, array_like=True):
    """The commands of each tick of up to a second, and the state that they led to."""

    steps: Annotated[list[list[Command]], Meta(max_length=REEL_TICKS)]
    state_hash: Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,64}\Z")] | None
    """A tape's last reel always has one."""


class Tape(Struct, frozen=True, array_like=True):
    level: Annotated[str, Meta(max_length=MAX_BYTES)]
    seed: int
    reels: Annotated[list[Raw], Meta(max_length=MAX_REELS)]
    """Each stays encoded until it is played."""


def encode(value: Reel | Tape) -> bytes:
    return msgspec.msgpack.encode(value, enc_hook=_plain)


def write_tape(path: Path, tape: Tape) -> None:
    try:
        with folders.replacing(path) as file:
            file.write(MARK + bytes([VERSION]) + zlib.compress(encode(tape)))
    except OSError as error:
        raise BadInputError(f"{path}: cannot write the recording: {error.strerror}") from None


def read_tape(path: Path) -> Tape:
    try:
        with path.open("rb") as file:
            head = file.read(len(MARK) + 1)
            if head[:-1] != MARK:
                raise BadInputError(f"{path}: not a recording")
            if head[-1] != VERSION:
                raise BadInputError(f"{path}: this release reads format {VERSION}, not {head[-1]}")
            return decode(path, _inflate(path, file.read(MAX_TAPE_BYTES + 1)), Tape)
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from None


def decode(path: Path, data: bytes | Raw, schema: type[T]) -> T:
    try:
        return msgspec.msgpack.decode(data, type=schema)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadInputError(f"{path}: the recording is damaged: {error!r:.120}") from None


def _inflate(path: Path, deflated: bytes) -> bytes:
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(deflated, MAX_TAPE_BYTES + 1)
    except zlib.error:
        raise BadInputError(f"{path}: the recording is damaged") from None
    if max(len(data), len(deflated)) > MAX_TAPE_BYTES:
        raise BadInputError(f"{path}: larger than the limit of {MAX_TAPE_BYTES >> 20} MiB")
    if not inflater.eof:
        raise BadInputError(f"{path}: the recording is cut short")
    return data


def _plain(value: Any) -> Any:
    """A command may hold numpy's numbers, which MessagePack does not know."""
    return value.tolist()
