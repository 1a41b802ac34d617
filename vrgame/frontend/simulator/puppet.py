"""The mouse and keys as the simulated headset's wearer."""

from vrgame.frame.input import Button, Handedness
from vrgame.frontend.controllers import Control
from vrgame.frontend.desk import STILL, DeskInput
from vrgame.frontend.eyes import turned_head
from vrgame.frontend.simulator import keys
from vrgame.frontend.simulator.arm import Arm, within
from vrgame.frontend.simulator.body import SIDES, Body
from vrgame.frontend.simulator.headset import Fault, SimulatedHeadset
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, about, facing, from_angles, rotate, unrotate
from vrgame.maths.vector import UP, ZERO, along, clamp

_LEAN_SPEED = 0.4
"""In metres a second."""
_FURTHEST_LEAN = 0.5
_TILT_PER_NOTCH, _MOST_TILT = 0.05, 0.8
"""In radians."""


class Puppet:
    def __init__(self, headset: SimulatedHeadset) -> None:
        self._headset = headset
        self.hands: frozenset[Handedness] = frozenset()
        self.eyes = False
        """This and `hands` are what the mouse moves. With neither, the game has it."""
        self.dragging = False
        """It needs the mouse's motion, and not its place."""
        self._arms = {which: Arm(which) for which in Handedness}
        self._seat_from_room = headset.seat_from_room
        self._position = ZERO
        self._pitch = self._yaw = self._tilt = 0.0
        self._glance = IDENTITY

    @property
    def has_mouse(self) -> bool:
        return bool(self.hands or self.eyes)

    @property
    def kept(self) -> frozenset[Button]:
        return keys.KEPT_KEYS | keys.HAND_KEYS if self.hands else keys.KEPT_KEYS

    def move(self, desk: DeskInput, ray: Pose | None, seconds: float) -> None:
        """`ray` runs through the cursor, in the seat's space, as all poses here are."""
        if self._seat_from_room is not self._headset.seat_from_room:
            self._seat_from_room = self._headset.seat_from_room
            self._position, self._yaw = ZERO, 0.0
        for key in desk.pressed & keys.KEPT_KEYS:
            self._obey(key)
        head = self._move_head(desk, seconds)
        if self.eyes and ray:
            self._glance = facing(unrotate(head.orientation, ray.forward))
        self.dragging = desk.looking
        # A click that is over within a frame is still held for one.
        down = {keys.CONTROLS[key] for key in (desk.held | desk.pressed) & keys.CONTROLS.keys()}
        for which in self.hands:
            self._move_arm(which, desk, ray, Control.GRIP in down)
        room, steering, limbs = self._seat_from_room.inverse(), keys.THUMBSTICK in desk.held, {}
        for which, arm in self._arms.items():
            # A hand wakes with nothing pressed, or the game would wait for it to let go.
            worked = which in self.hands and self._headset.body.limbs[which].awake
            limbs[which] = arm.limb(down if worked else set(), worked and steering, seconds, room)
        self._headset.wear(Body(limbs, room @ head, self._glance))

    def _obey(self, key: Button) -> None:
        headset = self._headset
        if which := keys.WAKES.get(key):
            arm = self._arms[which]
            arm.awake = not arm.awake
            self._select(frozenset({which}) if arm.awake else self.hands - {which})
        elif hands := keys.SELECTS.get(key):
            self._select(frozenset() if hands == self.hands else hands)
        elif key is keys.EYES:
            self.hands, self.eyes = frozenset(), not self.eyes
            self._glance = IDENTITY
        elif key is keys.FOCUS:
            headset.suffer(Fault.FOCUS_LOST if headset.focused else Fault.FOCUS_BACK)
        elif key is keys.TRACKING:
            lost = headset.tracking is Fault.TRACKING_LOST
            headset.suffer(Fault.TRACKING_BACK if lost else Fault.TRACKING_LOST)
        elif key is keys.RECENTRE:
            headset.suffer(Fault.RECENTRE)
        elif key is keys.RUNTIME:
            headset.suffer(Fault.RUNTIME_GONE)

    def _select(self, hands: frozenset[Handedness]) -> None:
        self.hands, self.eyes = hands, False
        for which in hands:
            self._arms[which].awake = True

    def _move_head(self, desk: DeskInput, seconds: float) -> Pose:
        if desk.looking:
            self._pitch, self._yaw = turned_head(self._pitch, self._yaw, desk.motion)
            self._tilt = clamp(self._tilt + desk.scroll * _TILT_PER_NOTCH, -_MOST_TILT, _MOST_TILT)
        for key in desk.held & keys.LEANS.keys():
            way = rotate(about(UP, self._yaw), keys.LEANS[key])
            leant = along(self._position, way, _LEAN_SPEED * seconds)
            self._position = within(leant, _FURTHEST_LEAN)
        return Pose(self._position, from_angles(self._pitch, self._yaw, self._tilt))

    def _move_arm(self, which: Handedness, desk: DeskInput, ray: Pose | None, grips: bool) -> None:
        arm = self._arms[which]
        if keys.REST in desk.pressed:
            arm.rest()
        arm.latched ^= keys.LATCH in desk.pressed
        motion, notches = (STILL, 0.0) if desk.looking else (desk.motion, desk.scroll)
        if keys.THUMBSTICK in desk.held:
            arm.deflect(*motion)
        elif keys.TURN in desk.held:
            arm.turn(*motion, notches)
        elif grips or arm.latched:
            arm.slide(*motion, notches)
        else:
            arm.push(notches)
            if ray:
                mirrored = len(self.hands) == 2 and ray.forward[0] * SIDES[which] < 0
                arm.ray = _mirror(ray) if mirrored else ray
            return
        self.dragging = True


def _mirror(ray: Pose) -> Pose:
    (x, y, z), (across, up, ahead) = ray.position, ray.forward
    return Pose((-x, y, z), facing((-across, up, ahead)))
