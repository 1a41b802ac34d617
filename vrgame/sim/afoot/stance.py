"""The size of a character, what it remembers, and what it is told of its surroundings."""

from collections.abc import Callable
from typing import NamedTuple

from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import ZERO, Vec, scale
from vrgame.sim.contact.rapier.scenery import SKIN, Scenery
from vrgame.sim.contact.rapier.shapes import Shape, capsule

RADIUS = 0.28
STANDING, CROUCHING = 1.8, 1.15
BROW = 0.15
"""From the eyes to the top of the head."""
STEP = 0.35
HIP = STEP + 2 * SKIN + RADIUS
"""The height of the capsule's lower centre, from which the ground is looked for."""


class Surroundings(NamedTuple):
    scenery: Scenery
    up: Vec
    gravity: float
    bears: Callable[[Vec], bool] = lambda _: True
    """Whether the feet may go over a point. They may not over water."""


class Stance(NamedTuple):
    """All that a character remembers from one tick to the next."""

    feet: Vec
    velocity: Vec = ZERO
    height: float = STANDING
    aloft: float = 0.0
    """Seconds since it last stood on anything."""
    slope: Vec = ZERO
    """The normal of what it is sliding down."""
    tag: int = 0
    """Of the fixture that it last stood on."""
    landed: float = 0.0
    """The speed at which it came down in this tick."""
    stepped: Vec = ZERO
    """How much of this tick's `Intent.step` it made."""


def body_of(up: Vec, height: float, slimmer: float = 0.0) -> Shape:
    """With its origin at the feet."""
    ends = scale(up, HIP - slimmer), scale(up, height - RADIUS + slimmer)
    return capsule(*ends, RADIUS - slimmer)


def moved(stance: Stance, to_from_own: Pose) -> Stance:
    """The same, in another space."""
    feet, velocity, height, aloft, slope, tag, landed, stepped = stance
    turn = to_from_own.orientation
    slope, stepped = (rotate(turn, each) if each != ZERO else ZERO for each in (slope, stepped))
    feet, velocity = to_from_own.apply(feet), rotate(turn, velocity)
    return Stance(feet, velocity, height, aloft, slope, tag, landed, stepped)
