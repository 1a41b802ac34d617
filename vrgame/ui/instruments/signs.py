"""The labels of a level's showings: the nearest few that are ahead, each under its effect."""

from collections.abc import Sequence

from vrgame.content.language import tr
from vrgame.content.level_sections import Showing
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import unrotate
from vrgame.maths.vector import length, sub
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Panel
from vrgame.ui.quads import Quads

MOST = 2
BELOW = 6.0
"""Degrees."""


def draw_signs(showings: Sequence[Showing], level_from_seat: Pose, palette: Palette) -> Quads:
    seat, turn = level_from_seat.position, level_from_seat.orientation
    signs = [(unrotate(turn, sub(s.position, seat)), s.label) for s in showings if s.label]
    ahead = sorted((length(at), at, label) for at, label in signs if -at[2] > 0.6 * length(at))
    return b"".join(
        Panel.at(at, distant=True)
        .enlarged(palette.text_size)
        .label((0.0, -BELOW), tr(label), palette.bright)
        for _, at, label in ahead[:MOST]
    )
