"""Follows the arc of a teleport, and says whether a character can stand where it ends."""

from vrgame.frame.afoot import Arc
from vrgame.maths.pose import Pose
from vrgame.maths.vector import Vec, add, along, dot, length, scale, sub, unit
from vrgame.sim.afoot.legs import Legs, level
from vrgame.sim.afoot.stance import HIP, RADIUS, STEP, Stance, Surroundings, body_of
from vrgame.sim.contact.rapier.shapes import ball
from vrgame.sim.flight.attitude import at_most

REACH, HIGHEST, ARM = 8.0, 2.5, 2.6
"""In metres from the feet: the farthest and the highest place to land, and the arc's start."""
FASTEST = 15.0
FALL = 9.81
"""The same on every world, so that the hand learns one throw."""
SEGMENT, SEGMENTS = 0.07, 32
"""The seconds of each, and how many there may be."""
_THROWN = ball(0.1)
"""Too wide for the cracks round a door."""


def throw(stance: Stance, start: Vec, velocity: Vec, around: Surroundings) -> Arc:
    """`start` is from the feet."""
    scenery, up, feet = around.scenery, around.up, stance.feet
    chest = along(feet, up, stance.height - RADIUS)
    point, velocity = add(feet, at_most(start, ARM)), at_most(velocity, FASTEST)
    points = [point]
    if scenery.sweep(_THROWN, chest, sub(point, chest)):
        return Arc((point,), False)
    for _ in range(SEGMENTS):
        path = along(scale(velocity, SEGMENT), up, -FALL * SEGMENT**2 / 2)
        velocity = along(velocity, up, -FALL * SEGMENT)
        if length(level(sub(add(point, path), feet), up)) > REACH:
            # Spent, it drops straight down: too strong a throw goes as far as one may.
            path, velocity = scale(up, dot(path, up)), scale(up, min(dot(velocity, up), 0.0))
        if hit := scenery.sweep(_THROWN, point, path):
            end = along(point, path, hit.share)
            place = _place(stance, end, around) if dot(hit.normal, up) > 0.5 else None
            return Arc((*points, place or end), place is not None)
        point = add(point, path)
        points.append(point)
    return Arc(tuple(points), False)


def _place(stance: Stance, end: Vec, around: Surroundings) -> Vec | None:
    """Under the arc's end or, if that is too near a wall, a little short of it."""
    scenery, up = around.scenery, around.up
    legs, body = Legs(around, stance.height), body_of(up, stance.height)
    back = scale(unit(level(sub(stance.feet, end), up)), RADIUS)
    for spot in (end, add(end, back)):
        if spot is not end and scenery.ray(end, back):
            break
        ground = scenery.ray(spot, scale(up, -STEP))
        if not (ground and legs.holds(ground) and around.bears(ground.point)):
            continue
        is_open = not scenery.ray(along(ground.point, up, 0.05), scale(up, HIP))
        is_low = dot(sub(ground.point, stance.feet), up) <= HIGHEST
        if is_open and is_low and not scenery.overlaps(body, Pose(ground.point)):
            return ground.point
    return None
