"""The simulated wearer: where the head, eyes and hands are in the room, and what the hands hold."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from vrgame.frame.grip import fingertip_of
from vrgame.frame.input import Handedness
from vrgame.frontend.controllers import AIM_FROM_GRIP, Control
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, Quat, blend, facing, rotate
from vrgame.maths.vector import Vec, sub

SIDES = {Handedness.LEFT: -1.0, Handedness.RIGHT: 1.0}
RESTING = {which: Pose((0.16 * side, -0.25, -0.2)) for which, side in SIDES.items()}
"""In front of the chest, and clear of the cockpit's controls."""


class Limb(Struct, frozen=True):
    aim: Pose
    awake: bool = False
    seen: bool = True
    """By the headset's cameras."""
    values: Mapping[Control, float] = {}
    stick: tuple[float, float] = (0.0, 0.0)
    pointing: bool = True
    """It was placed for the sake of its ray, and not of its fist or its finger."""


class Body(Struct, frozen=True):
    limbs: Mapping[Handedness, Limb]
    head: Pose = Pose()
    glance: Quat = IDENTITY
    """Of the eyes, in the head's space."""

    @classmethod
    def at_rest(cls) -> "Body":
        return cls({which: Limb(aim) for which, aim in RESTING.items()})

    def towards(self, other: "Body", share: float) -> "Body":
        """Poses go `share` of the way. Controls are `other`'s at once."""
        limbs = {
            which: replace(limb, aim=self.limbs[which].aim.towards(limb.aim, share))
            for which, limb in other.limbs.items()
        }
        head = self.head.towards(other.head, share)
        return Body(limbs, head, blend(self.glance, other.glance, share))


def turned_to(pose: Pose, target: Vec) -> Pose:
    return Pose(pose.position, facing(sub(target, pose.position)))


def fist_at(place: Vec, orientation: Quat) -> Pose:
    """The aim of a hand whose fist is at `place`."""
    return Pose(sub(place, rotate(orientation, AIM_FROM_GRIP.position)), orientation)


def fingertip_at(place: Vec, orientation: Quat, which: Handedness) -> Pose:
    """The aim of a hand whose fingertip is at `place`."""
    return Pose(sub(place, rotate(orientation, fingertip_of(which, AIM_FROM_GRIP))), orientation)
