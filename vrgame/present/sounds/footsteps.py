"""A walker's steps, jumps and landings, by what is underfoot and how fast."""

from collections.abc import Iterator

from vrgame.content.footing import Footing
from vrgame.frame.afoot import Walker
from vrgame.frame.sound import Sound
from vrgame.maths.vector import Vec, clamp, dot, smoothstep
from vrgame.present.gait import Cadence, has_leapt
from vrgame.present.sounds.noises import Medium, Noise

_ALIKE = {Footing.ROAD: Footing.ROCK}
STEPS = {footing: Sound[f"STEP_{_ALIKE.get(footing, footing).name}"] for footing in Footing}
YIELDING = {Footing.SAND: 0.6, Footing.GRASS: 0.7, Footing.MATTING: 0.75, Footing.WATER: 0.5}
"""How much of a landing's thump each leaves."""
SOFTEST, HARDEST = 1.2, 7.0
"""Speeds of landing. Under the first it is only a step."""
SPRINT = 6.5
LEAPING = 1.5
"""The upward speed that tells a jump from a fall."""
ROOM_STRIDE = 0.6
"""Metres walked in the player's own room for each step that is heard."""


class Footsteps:
    def __init__(self, walker: Walker) -> None:
        self._was, self._cadence = walker, Cadence()
        self._side, self._paced = 1.0, 0.0

    def notice(self, walker: Walker) -> Iterator[Noise]:
        was, self._was = self._was, walker
        stepped = self._cadence.notice(walker)
        self._paced += dot(walker.stepped, walker.stepped) ** 0.5
        if walker.landed > SOFTEST:
            force = smoothstep(0.0, HARDEST, walker.landed)
            thump = (0.25 + 0.75 * force) * YIELDING.get(walker.footing, 1.0)
            yield Noise(Sound.LANDING, Medium.BODY, _under(walker, 0.0), thump, 1.1 - 0.25 * force)
            yield self._step(walker, 0.9 + 0.7 * force, 0.92 - 0.12 * force)
        elif was.grounded and not walker.grounded and dot(walker.velocity, walker.up) > LEAPING:
            yield Noise(Sound.JUMP, Medium.BODY, (0.0, -0.5, 0.0))
            yield self._step(walker, 0.8, 1.12)
        elif stepped or walker.landed:
            effort = clamp(self._cadence.speed / SPRINT, 0.0, 1.0)
            yield self._step(walker, 0.25 + 0.9 * effort, 0.94 + 0.14 * effort)
        elif self._paced > ROOM_STRIDE or (
            was.aboard == walker.aboard and has_leapt(was.feet, walker)
        ):
            yield self._step(walker, 0.5, 1.0)

    def _step(self, walker: Walker, gain: float, pitch: float) -> Noise:
        self._side, self._paced = -self._side, 0.0
        return Noise(STEPS[walker.footing], Medium.BODY, _under(walker, self._side), gain, pitch)


def _under(walker: Walker, side: float) -> Vec:
    return 0.15 * side, -walker.eye, -0.2
