"""Reads keys and thumbsticks as the six axes of flight, the trigger and the boost."""

import math

from msgspec import Struct

from vrgame.frame.input import Button, FrameInput, Hand, Handedness
from vrgame.maths.vector import ZERO, Vec, add, clamp
from vrgame.modes import bindings

DEAD_ZONE = 0.15


class Levers(Struct, frozen=True):
    move: Vec = ZERO
    turn: Vec = ZERO
    boost: bool = False
    fire: bool = False
    look: tuple[float, float] = (0.0, 0.0)
    """Right and up, from -1 to 1, for a head that is not tracked."""

    def __add__(self, other: "Levers") -> "Levers":
        return Levers(
            limited(add(self.move, other.move)),
            limited(add(self.turn, other.turn)),
            self.boost or other.boost,
            self.fire or other.fire,
            max(self.look, other.look, key=lambda look: math.hypot(*look)),
        )


def read_levers(frame: FrameInput, down: frozenset[Button], invert_pitch: bool) -> Levers:
    keys = [float((plus in down) - (minus in down)) for minus, plus in bindings.AXES.values()]
    fire, boost = bool(down & bindings.FIRE), bool(down & bindings.BOOST)
    move = turn = ZERO
    if len(frame.hands) == 1:
        # One controller is enough: its stick steers, its trigger fires and its grip thrusts.
        x, y = _stick(frame.hands[0])
        gripped = bool(down & {Button.LEFT_GRIP, Button.RIGHT_GRIP})
        move, turn = (0.0, 0.0, -float(gripped)), (y, -x, 0.0)
        fire, boost = fire or Button.LEFT_TRIGGER in down, Button.SHIFT in down
    elif frame.hands:
        sticks = {hand.which: _stick(hand) for hand in frame.hands}
        (strafe, ahead), (x, y) = sticks[Handedness.LEFT], sticks[Handedness.RIGHT]
        if bindings.SHIFT in down:
            move, turn = (strafe, y, -ahead), (0.0, 0.0, -x)
        else:
            move, turn = (strafe, 0.0, -ahead), (y, -x, 0.0)
    pitch, yaw, roll = add(turn, keys[3:])
    turn = (-pitch if invert_pitch else pitch, yaw, roll)
    return Levers(limited(add(move, keys[:3])), limited(turn), boost, fire)


def limited(axes: Vec) -> Vec:
    return clamp(axes[0], -1.0, 1.0), clamp(axes[1], -1.0, 1.0), clamp(axes[2], -1.0, 1.0)


def _stick(hand: Hand) -> tuple[float, float]:
    """Past a round dead zone, and finer near the centre."""
    x, y = hand.stick
    push = math.hypot(x, y)
    if push <= DEAD_ZONE:
        return 0.0, 0.0
    share = min((push - DEAD_ZONE) / (1 - DEAD_ZONE), 1.0) ** 1.5 / push
    return x * share, y * share
