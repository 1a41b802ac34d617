"""How each kind of tree grows. Lengths are shares of its height, and colours are linear."""

from dataclasses import dataclass
from enum import IntEnum

from vrgame.content.landscaping.mapfile import TreeKind
from vrgame.maths.vector import Vec


class Skin(IntEnum):
    """The layers of the trees' texture."""

    LOBED = 0
    NEEDLES = 1
    OVAL = 2
    FROND = 3
    FURROWED = 4
    """This and those after it are bark."""
    PAPERY = 5
    RINGED = 6


@dataclass(frozen=True, slots=True, kw_only=True)
class Recipe:
    height: float
    """Of a usual one, in metres."""
    bark: Skin
    wood: Vec
    leaf: Skin
    green: Vec
    stem: float
    """How high its trunk goes."""
    lean: float = 0.02
    crown: float
    """How high its lowest boughs end."""
    outline: tuple[float, ...]
    """The crown's radius, from there to the top."""
    boughs: int
    forks: int = 0
    """The great limbs that its boughs share. With none, each leaves the trunk by itself."""
    rise: float
    """Of a bough, for each unit that it reaches out."""
    sprays: int
    """Of leaves, on each bough. With none, each bough is a frond."""
    spray: float = 0.0
    """The length of one."""
    clump: Vec = (0.0, 0.0, 0.0)
    """How far sprays stray from a bough's end: along it, upwards and across."""
    droop: float = 0.0


RECIPES = {
    TreeKind.BROADLEAF: Recipe(
        height=9.0,
        bark=Skin.FURROWED,
        wood=(0.2, 0.15, 0.105),
        leaf=Skin.LOBED,
        green=(0.072, 0.14, 0.028),
        stem=0.5,
        forks=5,
        crown=0.4,
        outline=(0.34, 0.42, 0.38, 0.28, 0.04),
        boughs=28,
        rise=0.6,
        sprays=30,
        spray=0.135,
        clump=(0.085, 0.05, 0.085),
        droop=0.1,
    ),
    TreeKind.PINE: Recipe(
        height=12.0,
        bark=Skin.FURROWED,
        wood=(0.23, 0.13, 0.08),
        leaf=Skin.NEEDLES,
        green=(0.045, 0.11, 0.042),
        stem=0.97,
        lean=0.008,
        crown=0.26,
        outline=(0.2, 0.17, 0.115, 0.06, 0.004),
        boughs=70,
        rise=-0.15,
        sprays=11,
        spray=0.105,
        clump=(0.07, 0.008, 0.03),
        droop=0.3,
    ),
    TreeKind.BIRCH: Recipe(
        height=9.0,
        bark=Skin.PAPERY,
        wood=(0.72, 0.7, 0.63),
        leaf=Skin.OVAL,
        green=(0.125, 0.195, 0.04),
        stem=0.88,
        lean=0.05,
        crown=0.42,
        outline=(0.17, 0.22, 0.19, 0.13, 0.02),
        boughs=26,
        rise=1.1,
        sprays=22,
        spray=0.115,
        clump=(0.05, 0.06, 0.05),
        droop=0.9,
    ),
    TreeKind.PALM: Recipe(
        height=8.0,
        bark=Skin.RINGED,
        wood=(0.34, 0.27, 0.19),
        leaf=Skin.FROND,
        green=(0.06, 0.125, 0.028),
        stem=0.82,
        lean=0.14,
        crown=0.82,
        outline=(0.44,),
        boughs=26,
        rise=1.35,
        sprays=0,
        droop=1.45,
    ),
    TreeKind.BUSH: Recipe(
        height=1.4,
        bark=Skin.FURROWED,
        wood=(0.16, 0.12, 0.08),
        leaf=Skin.OVAL,
        green=(0.07, 0.14, 0.03),
        stem=0.1,
        crown=0.2,
        outline=(0.5, 0.52, 0.42, 0.06),
        boughs=22,
        rise=1.0,
        sprays=14,
        spray=0.46,
        clump=(0.16, 0.1, 0.16),
    ),
}
