"""Blends the skies of two ticks, so that no ground slips and no planet trembles between them.

A frame that turns swings a world's centre through kilometres in a tick. The chord of that swing
would put the ground metres out, so it is the viewer's place over the world that is blended.
"""

from vrgame.content.ephemeris import between, stars_from_body
from vrgame.frame.sky import Sky
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table, shared
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, blend, multiply, rotate, unrotate
from vrgame.maths.vector import Vec, add, length, lerp, scale, sub, unit


def blend_sky(before: Sky, after: Sky, share: float, viewer: Vec, bodies: Table) -> Sky:
    """`viewer` is a place in the level, and `bodies` is the system's table."""
    old, new = before.level_from_body, after.level_from_body
    if before.near != after.near:
        offset = between(bodies, before.near, after.near, before.date)
        turn = multiply(before.level_from_stars, stars_from_body(bodies[after.near], before.date))
        old = Pose(add(old.position, rotate(before.level_from_stars, offset)), turn)
    sun, stars = _swing(
        before.sun, before.level_from_stars, after.sun, after.level_from_stars, share, viewer
    )
    if old != new:
        ends = old.position, old.orientation, new.position, new.orientation
        new = Pose(*_swing(*ends, share, viewer))
    return Sky(sun, stars, new, after.near, before.date + share * (after.date - before.date))


@direct_kernel
def _swing(
    start: Vec, start_turn: Quat, end: Vec, end_turn: Quat, share: float, viewer: Vec
) -> tuple[Vec, Quat]:
    """A pose between two others, from which the viewer is seen to move evenly."""
    place = _round(
        unrotate(start_turn, sub(viewer, start)), unrotate(end_turn, sub(viewer, end)), share
    )
    turn = blend(start_turn, end_turn, share)
    return sub(viewer, rotate(turn, place)), turn


@shared
def _round(start: Vec, end: Vec, share: float) -> Vec:
    """Between two points, round the origin."""
    distance = length(start) + share * (length(end) - length(start))
    return scale(unit(lerp(start, end, share)), distance)
