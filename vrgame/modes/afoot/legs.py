"""Turns each frame's input on foot into each tick's `Walk` and `Teleport`."""

from msgspec import structs

from vrgame.content.settings import Controls, Movement
from vrgame.frame.commands import Command, Pace, Teleport, Walk
from vrgame.frame.feedback import Pulse
from vrgame.frame.input import FrameInput
from vrgame.maths.vector import ZERO, Vec, length, scale
from vrgame.modes.afoot.ground import Ground
from vrgame.modes.afoot.outlook import STANDING_EYE, Outlook
from vrgame.modes.afoot.teleport import Teleporter, Throw
from vrgame.modes.afoot.turning import Turner
from vrgame.modes.controls.reader import Reading
from vrgame.modes.intent import Intent
from vrgame.modes.seated import SENDER

TRACKED_PACE = 0.7
"""Of a run: in a headset the same speed feels faster."""


class Legs:
    def __init__(self, outlook: Outlook, ground: Ground) -> None:
        self.teleporter = Teleporter(ground)
        self.turning = 0.0
        """Radians a second, of a turn that is not made in snaps."""
        self._outlook, self._turner = outlook, Turner()
        self._move, self._pace = ZERO, Pace.RUN
        self._jump = self._sprinting = False
        self._throw: Throw | None = None
        self._sent: Walk | None = None

    def let_go(self) -> None:
        self._move, self._jump, self._throw, self.turning = ZERO, False, None, 0.0
        self.teleporter.cancel()

    def read(self, bound: Reading, frame: FrameInput, controls: Controls, seconds: float) -> Intent:
        outlook, of = self._outlook, bound.amounts.get
        ahead, aside, across = of("walk", 0.0), of("sidestep", 0.0), of("turn", 0.0)
        if frame.tracked and len(frame.hands) == 1 and abs(ahead) > abs(across):
            across = 0.0  # One stick both walks and turns, and a thumb never pushes quite straight.
        turn = self._turner.turn(
            (across, of("tilt", 0.0)), frame.mouse_motion, frame.tracked, controls, seconds
        )
        outlook.turn(*turn)
        self.turning = abs(turn[0]) / max(seconds, 1e-3) if abs(turn[0]) < 0.3 else 0.0
        self._jump |= "jump" in bound.struck
        self._move = aside, 0.0, -ahead
        self._pace = self._pace_for(bound)
        if not (frame.tracked and controls.movement is Movement.TELEPORT):
            self.teleporter.cancel()
            gentle = TRACKED_PACE if frame.tracked and self._pace is Pace.RUN else 1.0
            self._move = scale(self._move, gentle / max(length(self._move), 1.0))
            return Intent()
        self._move, feet = ZERO, outlook.gait.walker.feet
        push = 0.0 if outlook.buried == 1 and not self.teleporter.arc else ahead
        throw = self.teleporter.aim(push, frame, outlook.walker_from_seat(1.0), feet)
        self._throw, hand = throw or self._throw, self.teleporter.hand
        return Intent(pulses=(Pulse(hand.which, 0.35, 0.04),) if throw and hand else ())

    def stroll(self, move: Vec) -> None:
        """In place of what was read."""
        self._move, self._pace = move, Pace.CROUCH if self._pace is Pace.CROUCH else Pace.WALK

    def commands(self, tick: int) -> list[Command]:
        if throw := self._throw:
            self._throw = None
            return [Teleport(SENDER, tick, *throw)]
        outlook, jump, self._jump = self._outlook, self._jump, False
        walk = Walk(SENDER, 0, outlook.heading(self._move), self._pace, jump, outlook.step())
        if walk == self._sent and not jump and walk.step == ZERO:
            return []
        self._sent = walk
        return [structs.replace(walk, tick=tick)]

    def _pace_for(self, bound: Reading) -> Pace:
        outlook, held = self._outlook, bound.held
        # A thumb cannot keep a stick clicked, so a sprint lasts until it is let go.
        latched = self._sprinting and outlook.room is not None and self._move != ZERO
        self._sprinting = "sprint" in held or latched
        ducked = outlook.room is not None and outlook.room.ducked
        rising = outlook.stooped and outlook.gait.eye_height(1.0) < STANDING_EYE - 1e-3
        outlook.stooped = not ducked and ("crouch" in held or rising)
        if ducked or "crouch" in held:
            return Pace.CROUCH
        return Pace.SPRINT if self._sprinting else Pace.WALK if "stroll" in held else Pace.RUN
