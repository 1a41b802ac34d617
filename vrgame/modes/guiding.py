"""Shows a script's guidance. Its card hangs over what it is about, and trails the gaze when that
is out of view."""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from vrgame.content.language import tr
from vrgame.content.workshop.design import Design
from vrgame.frame.building import Ghosts, Mark, Markup
from vrgame.frame.guidance import CONTROL, Guidance, Praise
from vrgame.frame.input import FrameInput
from vrgame.frame.snapshot import TICK
from vrgame.frame.sound import Sound
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing, from_degrees, multiply, pitch_and_yaw, rotate
from vrgame.maths.vector import FORWARD, UP, Vec, along, clamp, length, lerp, scale, unit
from vrgame.modes.fixtures import Here
from vrgame.modes.keycaps import Keycaps
from vrgame.present.constructions.bodies import local_from_yard
from vrgame.present.presenter import Overlay
from vrgame.ui.building.pen import Pen
from vrgame.ui.guide.card import KEY, Card, draw_card
from vrgame.ui.guide.markers import draw_leader, draw_marker, draw_pointer
from vrgame.ui.panel import DEGREE, Spot
from vrgame.ui.quads import Ink, Quads
from vrgame.ui.spaces import foremost, moved

PRAISED, RENAMING = 3.5, 0.25
"""Seconds for which a success is shown, and after which controls are looked up again."""
ABOVE, AHEAD = 13.0, 14.0
"""Degrees from a thing up to its card's edge, and from the gaze up to a card that has no thing."""
IN_HEADSET = 40.0, 42.0
"""Degrees across and up from the gaze that are taken to be in view."""
MARGIN, LOWEST = 5.0, -6.0
"""Degrees from a card to the view's edge, and from the gaze to the lowest that its middle goes."""
NEAREST, FARTHEST, FAR = 1.2, 8.0, 10.0
"""Metres to a card; and to a thing whose distance is worth telling."""
EASING = 0.25, 0.08
"""Seconds in which a card catches up: in a headset, and on a screen."""


class Guiding:
    def __init__(self, keycaps: Keycaps, click: Callable[[Sound, Vec, float], None]) -> None:
        self._keycaps, self._click = keycaps, click
        self._named = lru_cache(1)(self._with_keycaps)
        self._praise: Praise | None = None
        self._was_mistake = False
        self._offset: Vec | None = None
        """From the eye to the card, in the yard."""
        self._time = 0.0

    def draw(
        self,
        guidance: Guidance | None,
        praise: Praise | None,
        frame: FrameInput,
        here: Here,
        aside: bool,
    ) -> Overlay:
        """The card moves `aside` while a panel has the middle of the view."""
        moment, palette = here.moment, here.palette
        if praise and (moment.snapshot.tick - praise.tick) * TICK > PRAISED:
            praise = None
        self._sound(guidance, praise, frame)
        if not (guidance or praise):
            self._offset = None
            return Overlay()
        guidance, journey = guidance or Guidance(""), moment.snapshot.journey
        works = journey.works if journey else None
        design = works.live if works else Design()
        level_from_yard = (works and local_from_yard(moment, works)) or Pose()
        seat_from_yard = moment.level_from_seat.inverse() @ level_from_yard
        head = seat_from_yard.inverse() @ frame.head
        pen = Pen.of(frame, palette, seat_from_yard.inverse())
        ink = palette.warning if guidance.mistake else palette.shield
        text = self._named(guidance.text, int(frame.time / RENAMING))
        steps, said = (guidance.done, guidance.total), praise.text if praise else ""
        card = draw_card(guidance.title, steps, text, said, ink, palette)
        place = None if aside else guidance.place_in(design)
        if place and guidance.markers and place == guidance.markers[0].position:
            place = along(place, UP, 1.0)
        rings = b"".join(
            draw_marker(marker, pen, not index, moment.time)
            for index, marker in enumerate(guidance.markers[:2])
        )
        words = foremost(self._hung(card, place, head, frame, pen, ink, aside))
        return Overlay(moved(rings + words, seat_from_yard), markup=_markup(guidance, design))

    def _with_keycaps(self, text: str, _when: int) -> str:
        return CONTROL.sub(lambda found: KEY + self._keycaps.always(found[1]) + KEY, text)

    def _hung(
        self,
        card: Card,
        place: Vec | None,
        head: Pose,
        frame: FrameInput,
        pen: Pen,
        ink: Ink,
        aside: bool,
    ) -> Quads:
        seen = place and head.inverse().apply(place)
        towards, (across, up) = seen and _angles(seen), _view(frame)
        is_seen = bool(towards and abs(towards[0]) < across and abs(towards[1]) < up)
        wanted = _spot(card, towards, is_seen, frame, head, aside)
        far = clamp(length(seen), NEAREST, FARTHEST) if seen else NEAREST
        turn = multiply(head.orientation, from_degrees((wanted[1], -wanted[0], 0.0)))
        offset = self._eased(scale(rotate(turn, FORWARD), far), frame)
        centre = along(head.position, offset, 1.0)
        panel = pen.panel(centre)
        pose = Pose(centre, pen.screen or facing(offset))
        quads = card.laid(pose, length(panel.right) / DEGREE)
        if place and is_seen:
            return draw_leader(pen, panel.point((0, -card.size[1] / 2)), place, ink) + quads
        if place and towards:
            metres = math.dist(place, head.position)
            note = tr("{metres} m").format(metres=round(metres)) if metres > FAR else ""
            towards = towards[0], towards[1] if abs(towards[0]) < 90 else 0.0
            quads += draw_pointer(panel, card.size, towards, note, ink)
        return quads

    def _eased(self, wanted: Vec, frame: FrameInput) -> Vec:
        """A still picture's frames are all at one time, and have it in its place at once."""
        seconds, self._time = frame.time - self._time, frame.time
        if self._offset and seconds > 0:
            share = 1 - math.exp(-seconds / EASING[not frame.tracked])
            far = length(self._offset) + (length(wanted) - length(self._offset)) * share
            wanted = scale(unit(lerp(unit(self._offset), unit(wanted), share)), far)
        self._offset = wanted
        return wanted

    def _sound(self, guidance: Guidance | None, praise: Praise | None, frame: FrameInput) -> None:
        is_mistake, ahead = bool(guidance and guidance.mistake), frame.head.apply(FORWARD)
        if is_mistake and not self._was_mistake:
            self._click(Sound.REFUSE, ahead, 0.8)
        elif praise and praise != self._praise:
            self._click(Sound.DISCOVERY, ahead, 1.25)
        self._was_mistake, self._praise = is_mistake, praise


def _markup(guidance: Guidance, design: Design) -> Markup:
    parts, ghosts = guidance.parts_in(design), guidance.ghosts_in(design)
    marks = ((Mark.REFUSED if guidance.mistake else Mark.POINTED, np.array(parts)),)
    waiting = () if ghosts is None else (Ghosts(ghosts, Mark.ELIGIBLE),)
    return Markup(marks if parts else (), waiting)


def _spot(
    card: Card, thing: Spot | None, is_seen: bool, frame: FrameInput, head: Pose, aside: bool
) -> Spot:
    """Of its middle, in degrees from the gaze. A headset's panels are below the horizon."""
    (across, up), wide, high = _view(frame), card.size[0] / 2, card.size[1] / 2
    room, top = max(across - wide - MARGIN, 0.0), up - high - (0.5 if aside else MARGIN)
    x, y = 0.0, top if aside and not frame.tracked else AHEAD
    if thing and is_seen:
        x, y = clamp(thing[0], -room, room), max(thing[1] + ABOVE + high, LOWEST)
    elif thing:
        x = clamp(thing[0], -room / 2, room / 2)
    horizon = -math.degrees(pitch_and_yaw(head.forward)[0])
    return x, min(max(y, horizon + high + 1.0) if frame.tracked else y, top)


def _view(frame: FrameInput) -> Spot:
    if frame.tracked or not frame.views:
        return IN_HEADSET
    frustum = frame.views[0].frustum
    return min(math.degrees(math.atan(frustum.right)), 50.0), math.degrees(math.atan(frustum.up))


def _angles(offset: Vec) -> Spot:
    """Degrees to the right and up."""
    pitch, yaw = pitch_and_yaw(unit(offset))
    return -math.degrees(yaw), math.degrees(pitch)
