"""An explosion of any size: a flash, a white heart, a fireball that cools to smoke, and sparks."""

import math

from vrgame.frame.scene import Shape
from vrgame.maths.kernels import shared
from vrgame.maths.noise import scramble, uniform
from vrgame.maths.vector import ZERO, Vec, along, clamp, scale, smoothstep
from vrgame.present.effects.canvas import Canvas, away, detail, glow, light, prominence, sprite
from vrgame.present.effects.sparks import scatter, spray

FLAME = (40.0, 40.0, 40.0)
"""Ordinary fire: the shader gives it the colour of its heat."""
BILLOWS, TONGUES, TONGUE_PUFFS, SPARKS = 16, 6, 6, 50
BILLOWS_PER_RADIAN = 520.0
"""Of the blast's size. A far one is its heart alone."""
READABLE = 0.04
"""A blast that takes up less of an angle than this is enlarged, so that a far kill still tells."""
COAST_SECONDS = 1.5
"""A fireball keeps its ship's speed for about this long, so that the pieces fly on out of it."""


@shared
def blast_seconds(size: float) -> float:
    """Large things burn slowly, which is most of what makes them look large."""
    return 1.6 * math.sqrt(math.sqrt(size)) + 0.01 * size


@shared
def blast(canvas: Canvas, at: Vec, velocity: Vec, size: float, seed: int, age: float) -> None:
    """`size` is the radius of what blew up, and `age` is in seconds."""
    share = age / blast_seconds(size)
    if not 0.0 <= share < 1.0:
        return
    at = along(at, velocity, COAST_SECONDS * (1.0 - math.exp(-age / COAST_SECONDS)))
    distance = away(canvas.sight, at)
    size *= clamp(
        math.sqrt(READABLE * distance / size), 1.0, 1.0 + 0.7 * prominence(canvas.sight, distance)
    )
    angle = detail(canvas.sight, at, size, 18.0 * size)
    if angle == 0.0:
        return
    flash, embers = math.exp(-22.0 * share), (1.0 - share) ** 5
    swell = size * (1.15 * (1.0 - flash) + 1.0 * share)
    billows = angle * BILLOWS_PER_RADIAN - 1.8
    _tongues(canvas, at, size, seed, share, (billows - 0.7 * BILLOWS) / 4.0)
    _billows(canvas, at, swell, seed, share, billows, 0)
    heart = (0.3 * size + swell) * (1.0 + 0.5 * smoothstep(8.0, 0.0, billows))
    sprite(
        canvas, Shape.FIRE, at, heart, ZERO, FLAME, share * (0.7 + 0.3 * share), uniform(seed, 3)
    )
    if share < 0.4:
        core = 40.0 * (1.0 - share / 0.4) ** 2
        glow(
            canvas,
            at,
            size * (2.4 + 3.2 * flash),
            scale((1.0, 0.36 + 0.3 * flash, 0.06 + 0.3 * flash), core),
        )
    _billows(canvas, at, swell, seed, share, billows, 1)
    spray(
        canvas,
        at,
        ZERO,
        9.0 * size,
        min(SPARKS, int(1.5 * billows - 3.0)),
        seed + 1,
        min(1.0, 1.3 * share),
    )
    colour = (260.0 * embers, 85.0 * embers + 90.0 * flash, 16.0 * embers + 90.0 * flash)
    light(canvas, at, 3.0 * size, 18.0 * size, colour)


@shared
def _quickened(share: float) -> float:
    """Flame cools fast at first, and its smoke lingers."""
    return 0.5 * (share + math.sqrt(share))


@shared
def _billows(
    canvas: Canvas, at: Vec, swell: float, seed: int, share: float, count: float, layer: int
) -> None:
    """Layer 0 lies behind the heart. Layer 1 is before it: smaller, and sooty sooner."""
    for i in range(layer, min(BILLOWS, math.ceil(count)), 2):
        own = scramble(seed, i)
        spent = share / (0.7 + 0.3 * uniform(own, 0))
        if spent < 1.0:
            centre = along(at, scatter(own, 1), swell * (0.85 + 0.6 * uniform(own, 4)))
            radius = swell * (0.7 - 0.22 * layer + 0.3 * uniform(own, 2)) * min(1.0, count - i)
            cooled = 0.2 * layer + _quickened(0.04 + 0.96 * spent) * (1.0 - 0.2 * layer)
            sprite(canvas, Shape.FIRE, centre, radius, ZERO, FLAME, cooled, uniform(own, 3))


@shared
def _tongues(canvas: Canvas, at: Vec, size: float, seed: int, share: float, count: float) -> None:
    """Burning fragments shoot out of the ball, each with a tapering tail of smoke."""
    flung = size * (1.0 - math.exp(-7.0 * share) + 0.5 * share)
    for i in range(min(TONGUES, math.ceil(count)) if share < 0.75 else 0):
        own = scramble(seed, 100 + i)
        path = scale(scatter(own, 0), flung * (2.5 + 1.1 * uniform(own, 1)))
        for puff in range(TONGUE_PUFFS):
            out = puff / (TONGUE_PUFFS - 1)
            radius = flung * (0.62 - 0.36 * out) * min(1.0, count - i)
            cooled = min(1.0, _quickened(share / 0.75) + 0.2 * (1.0 - out))
            centre = along(at, path, 0.48 + out * (0.75 - 0.22 * out))
            sprite(canvas, Shape.FIRE, centre, radius, ZERO, FLAME, cooled, uniform(own, 2 + puff))
