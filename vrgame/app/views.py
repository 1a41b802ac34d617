"""The named views of `vrgame shot`: ways to look from the seat, and a level's own cameras."""

from vrgame.content.level import Level
from vrgame.content.level_sections import View
from vrgame.errors import BadInputError, unknown
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing, from_degrees, quat
from vrgame.maths.vector import sub, vec

COCKPIT = "cockpit"
HEADS = {
    COCKPIT: Pose(orientation=from_degrees((-6, 0, 0))),
    "left": Pose(orientation=from_degrees((-15, 75, 0))),
    "right": Pose(orientation=from_degrees((-15, -75, 0))),
    "behind": Pose((0.16, 0.02, -0.08), from_degrees((-8, -140, 0))),
    "down": Pose((0.0, 0.0, -0.08), from_degrees((-48, 0, 0))),
}


def view_names(level: Level) -> list[str]:
    return list(dict.fromkeys([*HEADS, *(view.name for view in level.view)]))


def find_view(level: Level, name: str) -> View | Pose:
    """One of the level's cameras, or else the pose of the head in the seat."""
    views: dict[str, View | Pose] = {**HEADS, **{view.name: view for view in level.view}}
    if name.strip().lower() not in views:
        raise BadInputError(f"--view: {unknown('view', name, views)}")
    return views[name.strip().lower()]


def camera(level: Level, view: View, moment: Moment) -> Pose:
    """In the level's frame."""
    pose = Pose(view.position, facing(sub(view.look_at, view.position)))
    if view.group is None:
        return pose
    ships = moment.ships
    ships = ships[
        (ships["handle"] != NOBODY) & (ships["group"] == level.group_names.index(view.group))
    ]
    if not len(ships):
        raise BadInputError(
            f"--view {view.name}: no ship of {view.group!r} is flying at {moment.time:g} s; "
            "choose another time with --at"
        )
    return Pose(vec(ships[0]["position"]), quat(ships[0]["orientation"])) @ pose
