"""What a recording's file holds."""

from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct

from vrgame.content.enclosures import LONGEST_TEXT
from vrgame.frame.commands import Command
from vrgame.frame.snapshot import TICK_RATE
from vrgame.replay.parcel import Parcel

RECORDING = Parcel("recording", b"PERIGEE RECORDING\n", 1)
REEL_TICKS = TICK_RATE
MAX_REELS = 4 * 3600


class Reel(Struct, frozen=True, array_like=True):
    """The commands of each tick of up to a second, and the state that they led to."""

    steps: Annotated[list[list[Command]], Meta(max_length=REEL_TICKS)]
    state_hash: Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,64}\Z")] | None
    """A tape's last reel always has one."""


class Tape(Struct, frozen=True, array_like=True):
    level: Annotated[str, Meta(max_length=LONGEST_TEXT)]
    seed: int
    reels: Annotated[list[Raw], Meta(max_length=MAX_REELS)]
    """Each stays encoded until it is played."""


def encode(value: Reel | Tape) -> bytes:
    return msgspec.msgpack.encode(value, enc_hook=_plain)


def write_tape(path: Path, tape: Tape) -> None:
    RECORDING.write(path, encode(tape))


def read_tape(path: Path) -> Tape:
    return RECORDING.read(path, Tape)


def _plain(value: Any) -> Any:
    """A command may hold numpy's numbers, which MessagePack does not know."""
    return value.tolist()
