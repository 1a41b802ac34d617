"""Where a yard is, and its bodies, between two ticks."""

import numpy as np

from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import NOBODY, TICK
from vrgame.frame.works import Works
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import blend, from_spin, multiply, quat, rotate, unrotate
from vrgame.maths.vector import ZERO, Vec, add, along, lerp, store, sub, vec
from vrgame.present.constructions.figures import Place, within
from vrgame.present.moment import motion_of

POSED = np.dtype([("position", "f8", 3), ("orientation", "f8", 4)])


def local_from_yard(moment: Moment, works: Works, origin: Vec = ZERO) -> Pose | None:
    """None if its carrier is lost. It is blended as whatever it stands on is."""
    if works.carrier == NOBODY:
        floor = (moment.sky or moment.snapshot.sky).level_from_body
    else:
        row, position, orientation, _ = motion_of(moment.ships, works.carrier)
        if row == NOBODY:
            return None
        floor = Pose(position, orientation)
    return Pose(sub(floor.position, origin), floor.orientation) @ works.floor_from_yard


@shared
def pose_bodies(posed: Table, before: Table, after: Table, lag: float, yard: Place) -> None:
    """With no `before` of the same bodies, each is only taken back along its motion."""
    for i in range(len(after)):
        body = after[i]
        centre, turn = _coasted(body, -lag)
        if len(before):
            # A body may turn many times in a tick, so each end is first carried to the moment.
            early, share = _coasted(before[i], TICK - lag), 1.0 - lag / TICK
            centre, turn = lerp(early[0], centre, share), blend(early[1], turn, share)
        arm = unrotate(quat(body["orientation"]), sub(vec(body["position"]), vec(body["centre"])))
        position, turn = within(yard, add(centre, rotate(turn, arm)), turn)
        store(posed[i]["position"], position)
        store(posed[i]["orientation"], turn)


@shared
def _coasted(body: Row, seconds: float) -> Place:
    turn = multiply(from_spin(vec(body["spin"]), seconds), quat(body["orientation"]))
    return along(vec(body["centre"]), vec(body["velocity"]), seconds), turn
