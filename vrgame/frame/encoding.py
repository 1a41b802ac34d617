"""Snapshots as bytes."""

from typing import Any

import msgspec
import numpy as np

from vrgame.content.workshop import design
from vrgame.errors import BadInputError
from vrgame.frame import works
from vrgame.frame.journey import Journey
from vrgame.frame.sky import Sky
from vrgame.frame.snapshot import (
    BOLT,
    EVENT,
    ORDNANCE,
    PART,
    SHIP,
    Goal,
    Message,
    Outcome,
    Player,
    Snapshot,
)

MARK = b"PGSN"
VERSION = 7
"""Raise it with any change to `Snapshot` or to the layout of its tables."""

_LAYOUTS = {"ships": SHIP, "parts": PART, "bolts": BOLT, "events": EVENT, "ordnance": ORDNANCE}
_DESIGN = design.PART, design.ATTACHMENT, design.LINK
_WORKS = *_DESIGN, np.dtype(np.int32), works.BODY, works.GAUGE, works.MESH, works.KNOCK, works.WHEEL
"""The layouts of a yard's tables."""


class _Packed(msgspec.Struct, array_like=True):
    """A `Snapshot` whose tables are their bytes."""

    tick: int
    ships: bytes
    parts: bytes
    bolts: bytes
    events: bytes
    groups: tuple[str, ...]
    player: Player
    goals: tuple[Goal, ...]
    message: Message | None
    outcome: Outcome
    verdict: str
    sky: Sky
    ordnance: bytes
    journey: Journey | None


def encode_snapshot(snapshot: Snapshot) -> bytes:
    fields = {name: getattr(snapshot, name) for name in _Packed.__struct_fields__}
    fields |= {name: fields[name].tobytes() for name in _LAYOUTS}
    packed = msgspec.msgpack.encode(_Packed(**fields), enc_hook=_plain)
    return MARK + bytes([VERSION]) + packed


def decode_snapshot(data: bytes) -> Snapshot:
    if len(data) <= len(MARK) or not data.startswith(MARK):
        raise BadInputError("not a snapshot")
    if data[len(MARK)] != VERSION:
        raise BadInputError(f"this release reads snapshot format {VERSION}, not {data[len(MARK)]}")
    try:
        packed = msgspec.msgpack.decode(data[len(MARK) + 1 :], type=_Packed, dec_hook=_table)
        fields = msgspec.structs.asdict(packed)
        for name, layout in _LAYOUTS.items():
            fields[name] = np.frombuffer(bytearray(fields[name]), layout)
    except (msgspec.DecodeError, ValueError, IndexError) as error:
        raise BadInputError(f"the snapshot is damaged: {error}") from None
    return Snapshot(**fields)


def _plain(value: Any) -> object:
    """A `Phrase` goes as its English. Anything else that MessagePack does not know is refused."""
    if isinstance(value, np.ndarray):
        return _WORKS.index(value.dtype), value.tobytes()
    return str.__str__(value)


def _table(_: type, plain: Any) -> object:
    layout, data = msgspec.convert(plain, tuple[int, bytes])
    return np.frombuffer(bytearray(data), _WORKS[layout])
