"""Blends the last two snapshots to the display time."""

from vrgame.frame.moment import Moment
from vrgame.frame.sky import Sky
from vrgame.frame.snapshot import NOBODY, Snapshot
from vrgame.maths.kernels import Table, allocating_kernel
from vrgame.maths.quaternion import blend, from_angles, pitch_and_yaw, quat, rotate
from vrgame.maths.vector import FORWARD, lerp, store, vec

__all__ = ["Moment", "blend_sky", "blend_tables"]


def blend_tables(before: Snapshot, after: Snapshot, share: float) -> tuple[Table, Table]:
    """The ships and parts of `after`, posed `share` of the way from `before`."""
    return _blend(before.ships, before.parts, after.ships, after.parts, share)


def blend_sky(before: Sky, after: Sky, share: float) -> Sky:
    return Sky(
        lerp(before.sun, after.sun, share),
        blend(before.level_from_stars, after.level_from_stars, share),
        before.level_from_body.towards(after.level_from_body, share),
    )


@allocating_kernel
def _blend(
    old_ships: Table, old_parts: Table, new_ships: Table, new_parts: Table, share: float
) -> tuple[Table, Table]:
    ships, parts = new_ships.copy(), new_parts.copy()
    for row in range(len(ships)):
        old, ship = old_ships[row], ships[row]
        if ship["handle"] != NOBODY and ship["handle"] == old["handle"]:
            store(ship["position"], lerp(vec(old["position"]), vec(ship["position"]), share))
            turn = blend(quat(old["orientation"]), quat(ship["orientation"]), share)
            store(ship["orientation"], turn)
    for row in range(len(parts)):
        old, part = old_parts[row], parts[row]
        if old["yaw"] != part["yaw"] or old["pitch"] != part["pitch"]:
            was = from_angles(old["pitch"], old["yaw"], 0.0)
            turn = blend(was, from_angles(part["pitch"], part["yaw"], 0.0), share)
            part["pitch"], part["yaw"] = pitch_and_yaw(rotate(turn, FORWARD))
    return ships, parts
