"""The player's view on foot: a flat screen's is steered, and a tracked one is only carried."""

import math

from vrgame.content.settings import Controls
from vrgame.frame.afoot import Walker
from vrgame.frame.input import FrameInput
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import TICK
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, about, pitch_and_yaw, rotate, unrotate
from vrgame.maths.vector import (
    FORWARD,
    RIGHT,
    UP,
    ZERO,
    Vec,
    along,
    clamp,
    length,
    smoothstep,
    sub,
    unit,
)
from vrgame.modes.afoot.ground import Ground
from vrgame.modes.afoot.room import Room, heading_of
from vrgame.present.gait import Gait, space_of
from vrgame.ui.spaces import frame_in

STEEPEST = math.radians(86)
STANDING_EYE = Walker(0, ZERO).eye
BLINK = 0.22
"""Seconds in which the world comes back after a cut."""
SKULL, SINKING = 0.16, 0.1
"""Metres from a wall at which the view begins to darken, and how much nearer it is black."""
CHEST = 0.15
"""Below the eyes. The body always has room round this point."""
LOST = 2.5
"""Seconds in a wall after which the head is brought back to the body."""
FARTHEST = 1.2
"""Metres by which a head can lean out over what has stopped the body."""
GUIDING, FASTEST_GUIDING = 0.45, math.radians(110)
"""How an autopilot's view comes round to where it is going: a time constant, and a rate."""
SNAP = math.radians(45)


class Outlook:
    def __init__(self, walker: Walker, facing: Quat, ground: Ground) -> None:
        self.gait, self._ground = Gait(walker, facing), ground
        self.room: Room | None = None
        """If the head is tracked."""
        self.pitch = 0.0
        """Of a flat screen, from where its head rests."""
        self.stooped = False
        """A button holds the crouch, so a tracked view is lowered with the body."""
        self.has_turned = False
        self.buried = 0.0
        """How far a tracked head is in a wall, from 0 to 1."""
        self._resting = self._blink = self._lost = self._guided = 0.0
        self._time: float | None = None
        self._flying = True

    @property
    def darkness(self) -> float:
        return max(self.buried, smoothstep(0.0, 0.8 * BLINK, self._blink)) if self.room else 0.0

    def view(self, frame: FrameInput, flying: bool) -> FrameInput:
        seconds = 0.0 if self._time is None else clamp(frame.time - self._time, 0.0, 0.1)
        self._time, self._blink = frame.time, max(self._blink - seconds, 0.0)
        if not frame.tracked:
            self.room, self.buried = None, 0.0
            self._resting = pitch_and_yaw(frame.head.forward)[0]
            return frame
        room = self.room = self.room or Room(frame.head)
        if room.follow(frame, seconds):
            self._blink = BLINK
        if flying:
            room.trail(seconds)
        elif self._flying:
            room.face()
        self._flying = flying
        self._bury(room, seconds * flying)
        return frame_in(room.room_from_seat.inverse(), frame)

    def turn(self, leftwards: float, upwards: float = 0.0) -> None:
        self.gait.turn(leftwards)
        self.has_turned |= leftwards != 0
        if self.room:
            self.room.turn(leftwards)
        elif upwards:
            self.pitch = clamp(self.pitch + upwards + self._resting, -STEEPEST, STEEPEST)
            self.pitch -= self._resting

    @property
    def facing(self) -> tuple[float, float]:
        """The pitch of a flat screen, and the heading in the walker's space."""
        return self.pitch, pitch_and_yaw(self.heading(FORWARD))[1]

    def face(self, pitch: float, heading: float) -> None:
        self.gait.turn(heading - self.facing[1])
        self.pitch = pitch

    def heading(self, move: Vec) -> Vec:
        """A direction from the way that the player faces, in the walker's space."""
        if self.room:
            move = rotate(about(UP, heading_of(self.room.head)), move)
        return rotate(self.gait.facing, move)

    def step(self) -> Vec:
        """What would bring the body under the head."""
        astray = self.room.astray if self.room else ZERO
        return rotate(self.gait.facing, astray) if length(astray) > 0.005 else ZERO

    def notice(self, walker: Walker, ships: Table) -> None:
        self.gait.notice(walker, ships)
        if self.room:
            self.room.stepped(unrotate(self.gait.facing, walker.stepped))
            self._blink = BLINK if self.gait.jolted else self._blink

    def guide(self) -> None:
        """For each tick of an autopilot: turn towards where the walker is going."""
        going = unrotate(self.gait.facing, self.gait.walker.velocity)
        off = pitch_and_yaw(unit(going))[1] if math.hypot(going[0], going[2]) > 0.3 else 0.0
        if self.room:
            if abs(off) > SNAP * 0.75:
                self.turn(math.copysign(SNAP, off))
            return
        wanted = clamp(off / GUIDING, -FASTEST_GUIDING, FASTEST_GUIDING)
        self._guided += (wanted - self._guided) * 8 * TICK
        self.turn(self._guided * TICK)

    def walker_from_seat(self, share: float, bobs: bool = False) -> Pose:
        if self.room:
            return self._walker_from_room(self.room, share) @ self.room.room_from_seat
        # The autopilot's turn is made in ticks, so it is blended as they are.
        unmade = Pose(orientation=about(UP, -self._guided * TICK * (1 - share)))
        nod = Pose(orientation=about(RIGHT, self.pitch))
        return self.gait.flat_eyes(share, bobs) @ unmade @ nod

    def level_from_seat(self, moment: Moment, controls: Controls) -> Pose:
        seat = self.walker_from_seat(1 - moment.lag / TICK, controls.head_bob)
        return space_of(moment.ships, self.gait.walker.aboard) @ seat

    def chest(self) -> Vec:
        walker = self.gait.walker
        return along(walker.feet, walker.up, walker.eye - CHEST)

    def _walker_from_room(self, room: Room, share: float) -> Pose:
        gait = self.gait
        height = gait.eye_height(share) if self.stooped else STANDING_EYE
        eyes = along(gait.feet(share), gait.walker.up, height)
        return Pose(sub(eyes, rotate(gait.facing, room.anchor)), gait.facing)

    def _bury(self, room: Room, seconds: float) -> None:
        chest, head = self.chest(), self._walker_from_room(room, 1.0).apply(room.head.position)
        depth = (1 - self._ground.clear(chest, head, SKULL)) * length(sub(head, chest))
        beyond = length(room.astray) - FARTHEST
        self.buried = smoothstep(0.0, SINKING, max(depth, beyond))
        self._lost = self._lost + seconds if self.buried == 1 else 0.0
        if self._lost > LOST:
            room.gather()
            self._lost, self._blink = 0.0, BLINK
