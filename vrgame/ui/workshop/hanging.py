"""Where a workshop's panel hangs: in reach, facing the builder, and aside from the work."""

import math
from collections.abc import Callable
from typing import NamedTuple

from vrgame.maths.frustum import Frustum
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing, from_angles, multiply, pitch_and_yaw, rotate
from vrgame.maths.vector import ZERO, Vec, along, clamp, length, lerp, scale, sub, unit
from vrgame.ui.layout import TOP, Sheet
from vrgame.ui.panel import DEGREE, Panel

REACH = 0.6
"""Metres: far enough to read, and near enough to touch."""
NEAREST, CLEARANCE = 0.3, 0.06
FARTHEST = 4.0
"""On a screen, where nothing is touched, a terminal hangs as far off as its part, up to this."""
WIDTH, COLUMN, ROWS = 33.0, 31.0, 9
"""A wide page has two columns."""
SIZE = 1.16
"""Degrees to a unit at its middle. A flat sheet's corners are farther off, and seen aslant."""
GAP, WIDEST_GAP, SCREEN_GAP = 7.0, 14.0, 20.0
"""Degrees from what is looked at to a narrow panel's near edge."""
PITCHES = math.radians(-40), math.radians(10)
"""Between these, of a panel's middle in a headset, the neck is at ease."""
STRAY, LEAN = math.radians(12), 0.15
"""How far a builder may turn, and move in metres, before a trailing panel follows."""
SWING, LOWERED = 0.25, math.radians(-2)
"""The time constant with which it does, and its pitch."""
NARROWEST = 1.0
"""The tangent to a screen's side, below which panels are smaller."""
USUAL_VIEW = Frustum.centred(math.radians(70), 16 / 9)
INSET = 1.5
"""From the edges of a screen to a panel in its corner."""

Room = Callable[[Pose], float]
"""Metres along a ray in the yard, to the first thing in its way."""


class Viewer(NamedTuple):
    head: Pose
    """In the yard."""
    tracked: bool
    frustum: Frustum = USUAL_VIEW
    rays: tuple[Pose, ...] = ()
    """Of the hands."""


class Mark(NamedTuple):
    """What a panel is about, in the yard."""

    centre: Vec
    radius: float


class Hanging(NamedTuple):
    yard_from_eye: Pose
    """The panel is drawn for an eye at the origin of this space."""
    sheet: Sheet


def hang(
    viewer: Viewer,
    room: Room,
    outline: tuple[float, float, float],
    side: int,
    mark: Mark | None,
    size: float,
    keyed: bool,
    lift: float = 0.0,
) -> Hanging:
    """`side` is -1 or 1 for the left or right, and 0 for ahead. One that is `keyed` may
    go to the other side, if that has more room. `lift` raises it by so many degrees."""
    head, (half, low, high) = viewer.head, outline
    on_screen = keyed and not viewer.tracked
    size *= SIZE if keyed or viewer.tracked else 1.0
    size *= (
        1.0
        if viewer.tracked
        else min(viewer.frustum.up / USUAL_VIEW.up, viewer.frustum.right / NARROWEST)
    )
    toward, gap, distance = head.forward, GAP, REACH
    if mark and not on_screen:
        toward = sub(mark.centre, head.position)
        distance = REACH if viewer.tracked else clamp(length(toward), REACH, FARTHEST)
    if mark:
        seen = math.atan2(mark.radius, length(sub(mark.centre, head.position)))
        gap = clamp(math.degrees(seen) + 2.0, GAP, WIDEST_GAP)
    pitch, yaw = pitch_and_yaw(unit(toward))
    pitch = clamp(pitch, *PITCHES) + lift * DEGREE if viewer.tracked else pitch
    aside, turn, across = gap + half * size, from_angles(pitch, yaw, 0.0), 0.0

    def facing_aside(way: int) -> Pose:
        turned = multiply(turn, from_angles(0.0, -way * aside * DEGREE, 0.0))
        return Pose(head.position, facing(rotate(turned, (0.0, 0.0, -1.0))))

    eye = facing_aside(side)
    if on_screen:  # The head cannot turn to it while the mouse is free, so it faces the screen.
        room_aside = viewer.frustum.right / DEGREE - half * size - INSET
        eye, across = head, side * min(SCREEN_GAP + half * size, room_aside)
    elif viewer.tracked:  # Two eyes would see that it is behind what it covers.
        sides = [eye, facing_aside(-side)] if side and keyed else [eye]
        eye = max(sides, key=lambda each: clear_distance(each, room, half * size))
        distance = clear_distance(eye, room, half * size)
    step = size * distance * DEGREE
    right, up = (step, 0.0, 0.0), (0.0, step, 0.0)
    centre = across * distance * DEGREE, 0.0, -distance
    # Room is left under it for notes, and for a longer page.
    panel = Panel(along(centre, up, -min((low + high) / 2 - 1.5, TOP - 8.0)), right, up)
    return Hanging(eye, sheet_on(panel, keyed))


def clear_distance(yard_from_eye: Pose, room: Room, half: float) -> float:
    """How far off a panel that reaches `half` degrees to each side can hang, in front of all."""
    edges = (math.atan(way * half * DEGREE) for way in (-1, 0, 1))
    rays = ((yard_from_eye @ Pose(ZERO, from_angles(0.0, edge, 0.0)), edge) for edge in edges)
    return clamp(min(room(ray) * math.cos(edge) for ray, edge in rays) - CLEARANCE, NEAREST, REACH)


def kept_clear(yard_from_eye: Pose, sheet: Sheet, room: Room, half: float) -> Sheet:
    """Nearer or farther, but looking the same, if the room for it has changed."""
    panel = sheet.panel
    was = -panel.centre[2]
    now = clear_distance(yard_from_eye, room, half * length(panel.right) / was / DEGREE)
    if -CLEARANCE < now - was < 2 * CLEARANCE and (now < REACH or math.isclose(was, REACH)):
        return sheet
    centre, right, up = (scale(each, now / was) for each in (panel.centre, panel.right, panel.up))
    return sheet_on(Panel(centre, right, up), not sheet.aside)


def square_on(yard_from_eye: Pose, distance: float, head: Pose) -> Pose:
    """For a screen, which would skew it at its edge: the same place, facing the screen."""
    x, y, z = head.inverse().apply(yard_from_eye.apply((0.0, 0.0, -distance)))
    nearer = distance / max(-z, 1e-3)
    return head @ Pose((x * nearer, y * nearer, 0.0))


def cornered(viewer: Viewer, panel: Panel, outline: tuple[float, float, float]) -> Pose:
    """The eye for which a panel lies in the top right corner of a screen."""
    (half, _, high), (_, y, z), step = outline, panel.centre, length(panel.right)
    right, up = -z * viewer.frustum.right, -z * viewer.frustum.up
    return viewer.head @ Pose((right - (half + INSET) * step, up - y - (high + INSET) * step, 0.0))


def sheet_on(panel: Panel, keyed: bool) -> Sheet:
    return Sheet(panel, None, ROWS, (WIDTH, COLUMN), aside=not keyed, modest=True)


class Trailing:
    """Keeps a panel at the builder's side. It holds still until they have turned or moved on."""

    def __init__(self, head: Pose) -> None:
        self._position, self._yaw = head.position, pitch_and_yaw(head.forward)[1]
        self._swinging = self._sliding = False

    def follow(self, head: Pose, work: Vec | None, aside: float, elapsed: float) -> Pose:
        """It is `aside` degrees to the right of the `work`, or else of the way that they face."""
        yaw = pitch_and_yaw(unit(sub(work, head.position)) if work else head.forward)[1]
        off, share = math.remainder(yaw - self._yaw, math.tau), 1 - math.exp(-elapsed / SWING)
        # A look at the panel itself must not drive it away.
        loose = STRAY if work or off * aside > 0 else 2 * abs(aside) * DEGREE
        self._swinging = abs(off) > (STRAY / 10 if self._swinging else loose)
        self._yaw += self._swinging * off * share
        away = length(sub(head.position, self._position))
        self._sliding = away > (LEAN / 10 if self._sliding else LEAN)
        pull = max(self._sliding * share, 1 - 1.2 * LEAN / max(away, 1e-6))
        self._position = lerp(self._position, head.position, pull)
        return Pose(self._position, from_angles(LOWERED, self._yaw - aside * DEGREE, 0.0))
