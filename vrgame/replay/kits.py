"""A kit under way, in a save. It is encoded by itself, so the save opens even if it does not."""

from typing import NamedTuple

import msgspec
import numpy as np
from msgspec import Struct

from vrgame.content.workshop.design import MOST_PARTS, Design
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.replay.columns import Column, Columns, column_of
from vrgame.replay.yards import SavedYards, pack_design, unpack_design


class KeptKit(NamedTuple):
    """A yard's number, and the fields of its `Kit`."""

    yard: int
    title: str
    plan: Design
    yard_from_plan: Pose
    built: Table


class _Saved(Struct, frozen=True):
    yard: int
    title: str
    plan: tuple[Columns, Columns, Columns]
    yard_from_plan: Pose
    built: Column


def pack_kit(kit: KeptKit) -> bytes:
    plan, built = pack_design(kit.plan), column_of(kit.built)
    saved = _Saved(kit.yard, kit.title, plan, kit.yard_from_plan, built)
    return msgspec.msgpack.encode(saved, enc_hook=str.__str__)


def unpack_kit(packed: bytes, names: SavedYards) -> KeptKit:
    """Raises `ValueError` if it is damaged, or does not fit the mods."""
    try:
        saved = msgspec.msgpack.decode(packed, type=_Saved)
        plan, built = unpack_design(saved.plan, names), saved.built.values().astype(np.int32)
    except (msgspec.DecodeError, KeyError, IndexError) as error:
        raise ValueError(str(error)) from None
    is_whole = len(plan.rows) == len(plan.parts) > 0 and built.shape == plan.parts.shape
    if not (is_whole and ((built >= -1) & (built < MOST_PARTS)).all()):
        raise ValueError("its progress does not fit its plan")
    return KeptKit(saved.yard, saved.title, plan, saved.yard_from_plan, built)
