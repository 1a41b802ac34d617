"""What each preset means."""

import math
from dataclasses import dataclass

from msgspec import structs

from vrgame.content.settings import Effects, Preset, Reflections


@dataclass(frozen=True, slots=True, kw_only=True)
class Tiling:
    """How finely a world's ground is drawn."""

    cells: int
    """Along a tile's side: a multiple of four."""
    reach: float
    """How far from the seat tiles of one size are shown, in their sides."""
    slots: int
    """Tiles that the pool holds."""
    batch: int
    """The most that arrive in one frame."""
    stone_range: float
    """How far from the seat a rock is shown, in its radii."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Foliage:
    """How thickly grass and trees are drawn."""

    tufts: float
    """To the square metre, within `dense` metres of the seat. Beyond, they thin out."""
    dense: float
    reach: float
    """Where the last of them are."""
    blades: int
    """In a tuft."""
    leafy: float
    """How far from the seat a tree has all its leaves, in its heights."""
    casting: float = 0.6
    """The share of that to which its shadow has."""

    @property
    def most_tufts(self) -> int:
        """There are so many all round the seat."""
        within = math.pi * self.tufts * self.dense**2
        return round(within * (1.0 + 2.0 * math.log(self.reach / self.dense)))


@dataclass(frozen=True, slots=True, kw_only=True)
class Quality:
    detail: int
    """0, 1 or 2: how much work a shader should spend on a pixel. It is `DETAIL` in GLSL."""
    samples: int
    cascade_texels: int
    """Along one side of each of the four."""
    lights: int
    bloom_levels: int
    coarseness: float = 0.35
    """How far a level of detail may stray from its model, in pixels or a cascade's texels."""
    plain_cabin: bool = False
    """The cabin has no glass, and casts shadows only on itself, and is sifted."""
    particles: int = 1 << 18
    """The most that may be alive."""
    particle_density: float = 1.0
    """The share that is made of an effect's finer particles."""
    most_pixels: float = math.inf
    """In each view of the scene. A larger surface gets it stretched, under sharp holograms."""
    tiling: Tiling = Tiling(cells=32, reach=4.0, slots=2048, batch=6, stone_range=400.0)
    foliage: Foliage = Foliage(tufts=70.0, dense=6.0, reach=45.0, blades=8, leafy=4.5)
    water: Reflections = Reflections.FULL
    """What a sea mirrors, unless the player has chosen."""
    lacks: tuple[str, ...] = ()
    """The `Effects` that it never has."""

    def effects(self, wanted: Effects) -> Effects:
        return structs.replace(wanted, **dict.fromkeys(self.lacks, 0.0))

    @property
    def clustered(self) -> bool:
        """If not, each vertex tries every light, and particles give only two."""
        return self.detail > 0

    @property
    def stretched(self) -> bool:
        return math.isfinite(self.most_pixels)

    def scene_size(self, width: int, height: int) -> tuple[int, int]:
        shrink = min(1.0, math.sqrt(self.most_pixels / (width * height)))
        return max(1, round(width * shrink)), max(1, round(height * shrink))


QUALITIES = {
    Preset.LOW: Quality(
        detail=0,
        samples=1,
        cascade_texels=256,
        lights=6,
        bloom_levels=0,
        coarseness=2.5,
        plain_cabin=True,
        particles=1 << 12,
        particle_density=0.06,
        most_pixels=640 * 360,
        tiling=Tiling(cells=12, reach=2.7, slots=1536, batch=32, stone_range=130.0),
        foliage=Foliage(tufts=22.0, dense=3.5, reach=18.0, blades=4, leafy=1.0, casting=0.4),
        water=Reflections.PROBE,
        lacks=("bloom", "lens", "occlusion", "reflections", "beams", "decals"),
    ),
    Preset.MEDIUM: Quality(
        detail=1,
        samples=4,
        cascade_texels=1536,
        lights=256,
        bloom_levels=6,
        foliage=Foliage(tufts=50.0, dense=5.0, reach=32.0, blades=7, leafy=3.0),
        water=Reflections.LAND,
    ),
    Preset.HIGH: Quality(detail=2, samples=4, cascade_texels=3072, lights=512, bloom_levels=6),
    Preset.EXTREME: Quality(
        detail=2, samples=4, cascade_texels=4096, lights=512, bloom_levels=6, coarseness=0.0
    ),
}
