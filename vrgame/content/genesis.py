"""Makes a star system from a seed.

Whatever the seed, the bodies are named `star`, `planet-1`, `planet-2` and so on, and the moons
`planet-3a` and so on, so that a level can name one. The first planet is molten, and the third has
seas and a moon.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from vrgame.content.bodies import Body, Character, Light, Orbit, Plane, Rings, hill_radius
from vrgame.content.language import marked
from vrgame.maths.noise import scramble, uniform

T = TypeVar("T")

AU, SUN_MASS, SUN_RADIUS = 1.495978707e11, 1.9884e30, 6.957e8
HOUR = 3600.0
ECLIPTIC_POLE = 270.0, 66.56
TEMPERATE = 3
"""The planet that is lit about as Earth is."""
PRIMARIES = 610e-9, 550e-9, 465e-9
SUN_KELVIN, SECOND_RADIATION = 5772.0, 0.014388

OPENINGS = "al ar bel cal cor dra el hal is kel lor mar ner or pel ros sel tal ul ver yl zan"
MIDDLES = "a e i o u an en ar ith os"
ENDINGS = "ra na dis mir ne ron th via x lia sa dun"


class Kind(NamedTuple):
    character: Character
    radii: tuple[float, float]
    density: float
    airs: tuple[str | None, ...]
    notes: tuple[str, ...]


LAVA = Kind(
    Character.LAVA,
    (2.4e6, 4.8e6),
    5200,
    ("sulphurous", None),
    (
        marked("Its crust has never finished cooling, and its seas are molten rock."),
        marked("By night its rifts and lakes of lava can be seen from orbit."),
    ),
)
ROCK = Kind(
    Character.ROCK,
    (1.5e6, 3.2e6),
    3600,
    (None,),
    (
        marked("With no air to wear them down, its craters last for ever."),
        marked("Its dark plains are lava that welled up after great impacts."),
    ),
)
OCEAN = Kind(
    Character.OCEAN,
    (5.2e6, 6.6e6),
    5300,
    ("temperate",),
    (marked("Liquid water covers most of it, and something green has spread over the land."),),
)
DESERT = Kind(
    Character.DESERT,
    (3.0e6, 5.6e6),
    4400,
    ("dusty", "dusty", "smoggy"),
    (
        marked("Salt flats and dry canyons are all that is left of its seas."),
        marked("Its winds have heaped up seas of sand a thousand kilometres wide."),
    ),
)
ICE = Kind(
    Character.ICE,
    (1.1e6, 2.8e6),
    1900,
    (None, None, "thin"),
    (
        marked("It is so cold that its ice is as hard as granite."),
        marked("A buried sea split its crust as it froze."),
    ),
)
GAS_GIANT = Kind(
    Character.GIANT,
    (5.2e7, 7.2e7),
    1050,
    ("giant-amber", "giant-violet"),
    (marked("It has no ground: its hydrogen only thickens, down into a liquid."),),
)
ICE_GIANT = Kind(
    Character.GIANT,
    (2.2e7, 2.9e7),
    1500,
    ("giant-azure", "giant-violet"),
    (marked("Under its clouds lies a hot, deep mantle of water and ammonia."),),
)
STAR_NOTES = (
    marked("It is cooler than the Sun, and will shine for longer."),
    marked("It is hotter than the Sun, and will burn out sooner."),
)
PLANETS: tuple[tuple[Kind, ...], ...] = (
    (LAVA,),
    (ROCK, DESERT),
    (OCEAN,),
    (DESERT,),
    (GAS_GIANT,),
    (GAS_GIANT, ICE_GIANT),
    (ICE_GIANT, ICE),
    (ICE,),
)
"""What each may be, from the star outwards."""


class Dice:
    def __init__(self, seed: int) -> None:
        self._seed, self._thrown = scramble(seed, seed >> 31), 0

    def between(self, low: float, high: float) -> float:
        self._thrown += 1
        return low + (high - low) * uniform(self._seed, self._thrown)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.between(0, len(choices)))]


def generate(seed: int) -> dict[str, Body]:
    dice = Dice(seed)
    titles = _titles(dice)
    star = _star(dice, next(titles))
    bodies = {"star": star}
    distances = [AU * math.sqrt(star.light.luminosity) * dice.between(0.97, 1.1)]
    for _ in range(TEMPERATE - 1):
        distances.insert(0, distances[0] / dice.between(1.6, 2.3))
    for kinds in PLANETS[TEMPERATE : dice.pick(range(6, len(PLANETS) + 1))]:
        distances.append(
            distances[-1] * dice.between(1.6, 2.0) * (1.4 if GAS_GIANT in kinds else 1)
        )
    for number, (kinds, distance) in enumerate(zip(PLANETS, distances, strict=False), 1):
        name, orbit = f"planet-{number}", _orbit(dice, "star", distance, Plane.ECLIPTIC)
        bodies[name] = planet = _body(dice, next(titles), dice.pick(kinds), orbit)
        count = dice.pick((2, 3, 4)) if not planet.solid else int(number >= TEMPERATE)
        farthest = 0.35 * hill_radius(planet, star)
        distance = planet.radius * (dice.between(14, 30) if planet.solid else dice.between(4, 6))
        for letter in "abcd"[:count]:
            orbit = _orbit(dice, name, min(distance, farthest), Plane.EQUATOR)
            kind = _moon(dice, planet, first=letter == "a")
            bodies[name + letter] = _body(dice, next(titles), kind, orbit)
            distance *= dice.between(1.55, 1.9)
    return bodies


def _titles(dice: Dice) -> Iterator[str]:
    """No two begin alike, until the beginnings run out."""
    openings, used = sorted(OPENINGS.split(), key=lambda _: dice.between(0, 1)), set()
    while True:
        for opening in openings:
            title = opening + dice.pick(MIDDLES.split()) + dice.pick(ENDINGS.split())
            if title not in used:
                used.add(title)
                yield title.title()


def _star(dice: Dice, title: str) -> Body:
    """One on the main sequence, from an orange dwarf to a white one a little larger than ours."""
    suns = dice.between(0.65, 1.3)
    size, luminosity = suns**0.8, suns**4
    kelvin = SUN_KELVIN * (luminosity / size**2) ** 0.25
    red, green, blue = tint = [
        math.expm1(SECOND_RADIATION / (wave * SUN_KELVIN))
        / math.expm1(SECOND_RADIATION / (wave * kelvin))
        for wave in PRIMARIES
    ]
    return Body(
        format=1,
        title=title,
        character=Character.STAR,
        note=STAR_NOTES[suns > 1],
        radius=SUN_RADIUS * size,
        mass=SUN_MASS * suns,
        day=dice.between(300, 900) * HOUR,
        pole=ECLIPTIC_POLE,
        light=Light((red / max(tint), green / max(tint), blue / max(tint)), luminosity),
    )


def _moon(dice: Dice, planet: Body, first: bool) -> Kind:
    if planet.solid:
        kind = ICE if planet.character is Character.ICE else ROCK
        return kind._replace(radii=(0.16 * planet.radius, 0.28 * planet.radius), airs=(None,))
    kind = dice.pick((LAVA, ICE) if first else (ICE, ICE, ROCK, DESERT))
    if kind is DESERT:
        return kind._replace(radii=(2.2e6, 2.8e6), airs=("smoggy",))
    return kind._replace(radii=(4e5, 2.2e6), density=min(kind.density, 3500), airs=(None,))


def _orbit(dice: Dice, around: str, distance: float, plane: Plane) -> Orbit:
    return Orbit(
        around=around,
        distance=distance,
        plane=plane,
        eccentricity=dice.between(0, 0.06),
        inclination=dice.between(0, 3),
        node=dice.between(0, 360),
        periapsis=dice.between(0, 360),
        longitude=dice.between(0, 360),
    )


def _body(dice: Dice, title: str, kind: Kind, orbit: Orbit) -> Body:
    radius, is_moon = dice.between(*kind.radii), orbit.plane is Plane.EQUATOR
    giant = kind.character is Character.GIANT
    rings = Rings(radius * dice.between(1.25, 1.5), radius * dice.between(1.9, 2.4))
    return Body(
        format=1,
        title=title,
        character=kind.character,
        note=dice.pick(kind.notes),
        radius=radius,
        mass=kind.density * dice.between(0.9, 1.1) * 4 / 3 * math.pi * radius**3,
        day=None if is_moon else HOUR * (dice.between(9, 17) if giant else dice.between(17, 40)),
        pole=(ECLIPTIC_POLE[0] + dice.between(-45, 45), ECLIPTIC_POLE[1] + dice.between(-25, 20)),
        seed=int(dice.between(0, 2**31)),
        atmosphere=dice.pick(kind.airs),
        orbit=orbit,
        rings=rings if giant and dice.between(0, 1) < 0.6 else None,
    )
