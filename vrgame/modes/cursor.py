"""The mouse's steering cursor: a direction in space that the ship turns to face."""

import math

from vrgame.content.settings import Controls
from vrgame.maths.quaternion import Quat, from_angles, pitch_and_yaw, rotate, unrotate
from vrgame.maths.vector import FORWARD, Vec, angle_between, clamp, within_cone

RADIANS_A_COUNT = math.radians(0.06)
REACH = math.radians(19)
"""From the nose: as far down as the dashboard lets it be seen."""
FULL_TURN = math.radians(9)
"""How far off the cursor is when the ship turns as fast as it can."""
ANTICIPATION = 0.08
"""Seconds of the present turn that are allowed for, so that the nose does not swing past."""
SETTLED = math.radians(0.15)


class Cursor:
    """It stays put among the stars until the nose has caught up, and then lets go."""

    def __init__(self) -> None:
        self._direction: Vec | None = None

    @property
    def steering(self) -> bool:
        return self._direction is not None

    def release(self) -> None:
        self._direction = None

    def push(self, motion: tuple[float, float], level_from_ship: Quat, controls: Controls) -> None:
        if motion == (0, 0):
            if angle_between(self.seen_from(level_from_ship), FORWARD) < SETTLED:
                self.release()
            return
        gain = RADIANS_A_COUNT * controls.mouse_sensitivity
        pitch, yaw = pitch_and_yaw(self.seen_from(level_from_ship))
        pitch -= clamp(motion[1] * gain, -1, 1) * (-1 if controls.invert_pitch else 1)
        yaw -= clamp(motion[0] * gain, -1, 1)
        moved = within_cone(rotate(from_angles(pitch, yaw, 0.0), FORWARD), FORWARD, REACH)
        self._direction = rotate(level_from_ship, moved)

    def seen_from(self, level_from_ship: Quat) -> Vec:
        """In the ship's space."""
        if self._direction is None:
            return FORWARD
        return within_cone(unrotate(level_from_ship, self._direction), FORWARD, REACH)

    def turn(self, level_from_ship: Quat, spin: Vec) -> tuple[float, float]:
        """The shares of full pitch and yaw that bring the nose to the cursor."""
        if self._direction is None:
            return 0.0, 0.0
        pitch, yaw = pitch_and_yaw(self.seen_from(level_from_ship))
        return (
            clamp((pitch - spin[0] * ANTICIPATION) / FULL_TURN, -1.0, 1.0),
            clamp((yaw - spin[1] * ANTICIPATION) / FULL_TURN, -1.0, 1.0),
        )
