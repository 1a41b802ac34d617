"""`Scene`: one picture's worth of things to draw, for all eyes. It knows no rule of the game.

"Local" space has the level's axes and the viewer's floating origin. Light is linear, in the unit
in which the sun at Earth is 150.
"""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING, Any

import numpy as np

from vrgame.frame.sky import Sky
from vrgame.frame.view import View
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.vector import ZERO, Vec

if TYPE_CHECKING:
    from vrgame.frame.album import Album
    from vrgame.frame.emissions import Emissions
    from vrgame.frame.tracks import Tracks


class Style(IntEnum):
    SOLID = 0
    CABIN = 1
    """Solid, and fixed round the seat: the canopy shelters it from much of the sky's light."""
    MINIATURE = 2
    """A hologram of the model, in the colour `paint`. It casts no shadow."""


INSTANCE = np.dtype(
    [
        ("model", "i4"),  # indexes the models that the renderer was given
        ("style", "i4"),
        ("position", "f8", 3),  # local
        ("orientation", "f4", 4),
        ("scale", "f4"),
        ("paint", "f4", 3),
        ("trim", "f4", 3),
        ("glow", "f4", 3),  # the light that its nozzles give off
        ("char", "f4"),  # from 0, as built, to 1, a burnt wreck
        ("number", "f4"),  # for stencils, and to vary the wear
    ]
)

LIGHT = np.dtype(
    [
        ("position", "f4", 3),  # local
        ("reach", "f4"),  # it fades to nothing here
        ("colour", "f4", 3),  # as received at `radius`, in the sun's unit
        ("radius", "f4"),  # beyond which it falls off with the square of the distance
        ("direction", "f4", 3),
        ("cone", "f4"),  # cosine of a spotlight's half angle; -1 for a point light
    ]
)


class Scar(IntEnum):
    """What a decal shows."""

    HOLE = 0
    """A bolt's pit in a splash of soot."""
    SCORCH = 1
    WOUND = 2
    """Where a part was torn off."""
    SCRAPE = 3
    """Paint scoured away along `along`."""


MOST_DECALS = 256
DECAL = np.dtype(
    [
        ("position", "f4", 3),  # from the seat, along the level's axes
        ("radius", "f4"),
        ("normal", "f4", 3),
        ("age", "f4"),  # seconds
        ("along", "f4", 3),  # a direction in its plane
        ("scar", "i4"),
        ("seed", "f4"),  # from 0 to 1
        ("number", "f4"),  # it marks only the instances that have this number and style
        ("style", "i4"),
        ("heat", "f4"),  # when it was made, from 0 to 1
    ]
)


class Shape(IntEnum):
    """What a sprite shows. Its `colour` is the light that it gives off."""

    GLOW = 0
    BOLT = 1
    """Its head is at `position`. However far, it keeps a least width, less the share `seed`."""
    SPARK = 2
    PLUME = 3
    """Its nozzle is at `position`."""
    SHIELD = 4
    """A ripple of cells, on a disc whose normal is `stretch`."""


_SPRITE_FIELDS: dict[str, Any] = {
    "position": ("f4", 3),  # local
    "radius": "f4",
    "stretch": ("f4", 3),  # from `position` to the other end of a streak or a plume
    "shape": "i4",
    "colour": ("f4", 3),
    "age": "f4",  # from 0 to 1
    "seed": "f4",
}
SPRITE = np.dtype(
    {"names": list(_SPRITE_FIELDS), "formats": list(_SPRITE_FIELDS.values()), "itemsize": 64}
)
"""As long as a shader's row, so that a frame's thousands are copied to it as bytes."""


class Figure(IntEnum):
    """What a hologram's quad shows, and the meaning of its four `form` numbers."""

    GLYPH = 0
    """The rectangle (u0, v0, u1, v1) of the font's atlas."""
    BOX = 1
    """(stroke, corner radius, open share of each side, 0). A stroke of 0 fills it."""
    ARC = 2
    """(stroke, first angle, last angle, dashes), clockwise from the top."""
    ARROW = 3
    """(stroke, 0, 0, 0): a triangle that points along `up`."""
    LINE = 4
    """A line along `right` that faces the eye; the length of `up` is half its width."""
    GLOBE = 5
    """(body or -1 for bare lines, inner and outer rings in radii, 1 if it shines). `up` is its
    pole and `right` its +X, each a radius long; its colour is that of its air."""
    PICTURE = 6
    """(its place among the scene's `pictures`, 0, 0, 0)."""


HOLOGRAM = np.dtype(
    [
        ("centre", "f4", 3),  # in the seat's space
        ("figure", "i4"),
        ("right", "f4", 3),  # half the quad's width
        ("on_panel", "i4"),  # each eye sees it where its ray to the quad crosses the aim panel
        ("up", "f4", 3),
        ("shade", "f4"),  # how much it dims what is behind it
        ("colour", "f4", 4),  # as shown, 1 being the display's white; then opacity
        ("form", "f4", 4),
    ]
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Scene:
    time: float
    """Seconds, for what shimmers."""
    clock: float = 0.0
    """The world's seconds, which stand still in a pause."""
    cut: bool = False
    """Nothing shown before leads up to it, so whatever takes several frames is done in this one."""
    views: tuple[View, ...]
    origin: Vec = ZERO
    """Where local space's origin is in the level's frame. It jumps in a rebase."""
    local_from_seat: Pose = field(default_factory=Pose)
    sky: Sky | None = None
    """None is a dark void, as while loading."""
    instances: Table = field(default_factory=lambda: np.zeros(0, INSTANCE))
    built: Table | None = None
    """The parts of constructions, as rows of `frame.built.BUILT`."""
    lights: Table = field(default_factory=lambda: np.zeros(0, LIGHT))
    decals: Table = field(default_factory=lambda: np.zeros(0, DECAL))
    sprites: Table = field(default_factory=lambda: np.zeros(0, SPRITE))
    far_sprites: int = 0
    """So many of the first `sprites` are drawn behind the particles, and the rest before them."""
    emissions: "Emissions | None" = None
    tracks: "Tracks | None" = None
    holograms: Table = field(default_factory=lambda: np.zeros(0, HOLOGRAM))
    """Drawn in order, over everything but the cabin."""
    pictures: "Album" = ()
    flicker: float = 0.0
    """Of the holograms, from 0 to 1."""
    narrowing: float = 0.0
    """How far the edges of the view are dimmed for comfort, from 0 to 1."""
    fade: float = 0.0
    """Of the world to black, leaving the holograms."""
    histogram: bool = False
    """Show what the eye is adapting to."""


HIDDEN = np.dtype([("tangents", "f4", 2), ("view", "i4")])
"""A corner of a triangle that a lens hides, a metre ahead of that view's eye."""

WINDOW = 0
"""In place of a texture's name: the window of the current context."""


@dataclass(frozen=True, slots=True)
class Surface:
    """Where a frontend wants a scene drawn: GL array textures, with a layer for each view."""

    colour: int
    """Or `WINDOW`, for one view."""
    width: int
    height: int
    srgb: bool
    """GL encodes what is written to it."""
    linear: bool = False
    """The display reads it as linear light. If neither is set, the last pass must encode sRGB."""
    depth: int | None = None
    hidden: Table | None = None
    """`HIDDEN` rows. What they cover is left black."""
    period: float | None = None
    """Seconds that the display allows a frame. Given it, resolution adapts to the GPU's time."""
