"""Moves a character's body through scenery.

The body is a capsule that floats a step's height above the feet, and a ray finds the ground under
it. A step is therefore never met at all, and nothing pushes the body into the floor.
"""

import math

from vrgame.frame.snapshot import TICK
from vrgame.maths.vector import ZERO, Vec, add, along, dot, length, scale, sub, unit
from vrgame.sim.afoot.stance import HIP, STEP, Stance, Surroundings, body_of
from vrgame.sim.contact.rapier.scenery import SKIN, Hit
from vrgame.sim.contact.rapier.shapes import ball

STEEPEST = math.cos(math.radians(45.5))
LONGEST_STRIDE = 0.2
SLIDES = 4
NUDGE = 5e-4
"""How far a body is moved off what it hits, so that it does not catch on it again."""
STILL = 2e-3
"""Feet at rest do not follow the ground by less than this, which is float32's noise."""
_SOLE = ball(0.2)


class Legs:
    """The ways in which a body of one height can move through its surroundings."""

    def __init__(self, around: Surroundings, height: float) -> None:
        self._scenery, self._up, _, self._bears = around
        self._height, self._body = height, body_of(around.up, height)

    def ground(self, feet: Vec, depth: float) -> Hit | None:
        """What lies between the hips and `depth` below the feet."""
        up = self._up
        hips = along(feet, up, HIP)
        if hit := self._scenery.ray(hips, scale(up, -HIP - depth)):
            return hit
        # Over a crack or just past a ledge, the edge of the sole still holds.
        edge = self._scenery.sweep(_SOLE, hips, scale(up, -HIP - depth))
        if edge is None or dot(sub(edge.point, feet), up) < -depth:
            return None
        inward = along(edge.point, unit(level(sub(edge.point, feet), up)), 0.03)
        top = self._scenery.ray(along(inward, up, 0.1), scale(up, -0.2))
        return top if top and self.holds(top) else None

    def holds(self, ground: Hit) -> bool:
        return dot(ground.normal, self._up) >= STEEPEST

    def raised(self, feet: Vec, rise: float) -> Vec:
        """Or lowered, as far as there is room."""
        hit = self._overhead(feet, rise)
        return along(feet, self._up, rise * hit.share if hit else rise)

    def has_room(self, feet: Vec, rise: float) -> bool:
        return not self._overhead(feet, rise)

    def walked(self, stance: Stance, velocity: Vec) -> Stance:
        feet, ground, walls = self._stride(stance.feet, scale(velocity, TICK))
        for wall in walls:
            velocity = along_wall(velocity, wall) if wall != ZERO else ZERO
        if ground is None:
            return stance._replace(feet=feet, velocity=velocity, aloft=TICK)
        return stance._replace(feet=feet, velocity=velocity, tag=ground.tag)

    def shifted(self, stance: Stance, path: Vec) -> Stance:
        feet, strides = stance.feet, math.ceil(length(path) / LONGEST_STRIDE)
        for _ in range(strides):
            part = scale(path, 1.0 / strides)
            if not stance.aloft:
                feet = self._stride(feet, part)[0]
            elif stance.slope == ZERO and not self._is_barred(feet, add(feet, part)):
                feet = self._slide(feet, part, upright=True)[0]
        return stance._replace(feet=feet, stepped=level(sub(feet, stance.feet), self._up))

    def flown(self, stance: Stance, velocity: Vec) -> Stance:
        up, slope = self._up, ZERO
        if self._is_barred(stance.feet, along(stance.feet, velocity, TICK)):
            velocity = scale(up, dot(velocity, up))
        fall = max(-dot(velocity, up), 0.0)
        feet, normals = self._slide(stance.feet, scale(velocity, TICK), upright=False)
        for normal in normals:
            velocity = _down(velocity, normal, up)
            slope = normal if dot(normal, up) > 0.1 else slope
        if ground := self.ground(feet, 0.0):
            feet = self.raised(feet, dot(sub(ground.point, feet), up))
            if not self.holds(ground):
                velocity, slope = _down(velocity, ground.normal, up), ground.normal
            elif dot(velocity, ground.normal) <= 0.0 or fall:
                stood = stance._replace(aloft=0.0, slope=ZERO, tag=ground.tag, landed=fall)
                return stood._replace(feet=feet, velocity=level(velocity, up))
        return stance._replace(feet=feet, velocity=velocity, aloft=stance.aloft + TICK, slope=slope)

    def _overhead(self, feet: Vec, rise: float) -> Hit | None:
        # Slimmer, or it could catch on a wall that it leans on.
        body = body_of(self._up, self._height, SKIN)
        return self._scenery.sweep(body, feet, scale(self._up, rise))

    def _stride(self, start: Vec, path: Vec) -> tuple[Vec, Hit | None, list[Vec]]:
        """Where the feet get to, what they stand on, and the walls met; ZERO is a dead stop."""
        up, walls = self._up, []
        for _ in range(2 if path != ZERO else 0):
            feet, met = self._slide(start, path, upright=True)
            walls += met
            if self._is_barred(start, feet):
                break
            ground = self.ground(feet, STEP)
            rise = dot(sub(ground.point, feet), up) if ground else 0.0
            if ground is None or (rise <= 0.0 and not self.holds(ground)):
                return feet, None, walls
            if not self.holds(ground):
                walls.append(wall_of(ground.normal, up))
                path = along_wall(path, walls[-1])
                continue
            stood = self.raised(feet, rise) if abs(rise) > 1e-5 else feet
            if dot(sub(ground.point, stood), up) > SKIN:
                break
            return stood, ground, walls
        walls += [ZERO] if path != ZERO else []
        ground = self.ground(start, STEP)
        if ground is None or not self.holds(ground):
            return start, None, walls
        rise = dot(sub(ground.point, start), up)
        return self.raised(start, rise) if abs(rise) > STILL else start, ground, walls

    def _slide(self, feet: Vec, path: Vec, *, upright: bool) -> tuple[Vec, list[Vec]]:
        """Along whatever is in the way, which may all be taken for upright walls."""
        normals: list[Vec] = []
        while len(normals) < SLIDES and dot(path, path) > 1e-12:
            if not (hit := self._scenery.sweep(self._body, feet, path)):
                return add(feet, path), normals
            normal = wall_of(hit.normal, self._up) if upright else hit.normal
            feet = along(along(feet, path, hit.share), normal, NUDGE)
            path = along_wall(scale(path, 1.0 - hit.share), normal)
            normals.append(normal)
        return feet, normals

    def _is_barred(self, start: Vec, end: Vec) -> bool:
        """Whoever is already where they may not be may still leave."""
        return not self._bears(end) and self._bears(start)


def level(vector: Vec, up: Vec) -> Vec:
    return along(vector, up, -dot(vector, up))


def wall_of(normal: Vec, up: Vec) -> Vec:
    """The normal of an upright wall that faces the same way, or ZERO for a floor or a roof."""
    across = level(normal, up)
    return unit(across) if length(across) > 1e-3 else ZERO


def along_wall(vector: Vec, normal: Vec) -> Vec:
    return along(vector, normal, -min(dot(vector, normal), 0.0))


def _down(velocity: Vec, normal: Vec, up: Vec) -> Vec:
    """What is left of a velocity that meets a surface. None of it is turned into a climb."""
    if 0.0 < dot(normal, up) < STEEPEST:
        velocity = along_wall(velocity, wall_of(normal, up))
    return along_wall(velocity, normal)
