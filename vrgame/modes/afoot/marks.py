"""Places the holograms that go with the legs: boots, arrows, the reticle and a teleport's arc."""

from vrgame.frame.input import FrameInput
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import TICK
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, multiply
from vrgame.maths.vector import UP, length, smoothstep, sub
from vrgame.modes.afoot.buttons import Buttons
from vrgame.modes.afoot.gazing import Gazing
from vrgame.modes.afoot.outlook import Outlook
from vrgame.modes.afoot.room import Room, heading_of
from vrgame.modes.afoot.teleport import Teleporter
from vrgame.ui.instruments import boots
from vrgame.ui.palette import Palette
from vrgame.ui.quads import Quads
from vrgame.ui.spaces import moved

RETICLE = 0.6
"""Metres from the eye."""


class Marks:
    def __init__(
        self, outlook: Outlook, teleporter: Teleporter, gazing: Gazing, buttons: Buttons
    ) -> None:
        self._outlook, self._teleporter = outlook, teleporter
        self._gazing, self._buttons = gazing, buttons

    def draw(self, frame: FrameInput, moment: Moment, attending: bool, palette: Palette) -> Quads:
        """One who is `attending` to some other hologram is shown no arrows."""
        if not (room := self._outlook.room):
            return boots.draw_reticle(frame.head, RETICLE, 0.0, palette)
        share = 1 - moment.lag / TICK
        seat_from_walker = self._outlook.walker_from_seat(share).inverse()
        body, gazing = seat_from_walker @ self._body(room, share), self._gazing
        down = -frame.gaze.forward[1]
        opacity = boots.WALKING if gazing.walking else boots.STANDING
        feet = boots.draw_boots(opacity, gazing.walking, palette) if down > 0.1 else b""
        if gazing.available and gazing.at_feet:
            feet += boots.draw_boots_label(gazing.walking, palette)
        quads = moved(feet, body)
        if arc := self._teleporter.arc:
            points = [seat_from_walker.apply(point) for point in arc.points]
            quads += boots.draw_arc(points, arc.valid, body, frame.time, palette)
        if gazing.available and not attending:
            strength = round(0.25 + 0.6 * smoothstep(0.1, 0.4, down), 1)
            quads += boots.draw_arrows(gazing.arrow, strength, palette)
            dwell = max(gazing.progress, self._buttons.progress)
            if distance := self._reticle(frame, moment, body, down):
                quads += boots.draw_reticle(frame.gaze, distance, dwell, palette)
        return quads

    def _body(self, room: Room, share: float) -> Pose:
        gait = self._outlook.gait
        return Pose(gait.feet(share), multiply(gait.facing, about(UP, heading_of(room.head))))

    def _reticle(self, frame: FrameInput, moment: Moment, body: Pose, down: float) -> float:
        """At the depth of what it is on, so that both eyes agree; 0 with nothing to aim at."""
        if plate := self._buttons.plate:
            place = moment.seat_from_ship.apply(plate.panel.centre)
            return 0.85 * length(sub(place, frame.gaze.position))
        if self._gazing.at_feet:
            return 0.8 * length(sub(body.position, frame.gaze.position))
        return RETICLE if down > 0.3 else 0.0 if self._gazing.walking else 2 * RETICLE
