"""Model recipes, as their files describe them."""

from enum import Enum, IntEnum
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import fields

from vrgame.content.fields import Angles, Format, Name, Section, Share
from vrgame.content.mesh import MAX_EMISSION, Pattern, Tint

MAX_TRIANGLES = 200_000
FORMS = {
    "box": ("bevel", "taper"),
    "wrap": ("bevel", "both"),
    "loft": ("bevel", "outline", "smooth"),
    "prism": ("bevel", "both", "size"),
    "lathe": ("sides",),
    "pipe": ("bevel", "size", "section", "sides", "smooth"),
    "rock": ("faces", "seed"),
    "text": ("size",),
    "use": (),
}
"""Each form, with the keys that adjust it."""

Metres = Annotated[float, Meta(ge=-1e4, le=1e4)]
Radius = Annotated[float, Meta(ge=0, le=1e4)]
Size = Annotated[float, Meta(ge=1e-4, le=1e4)]
Grain = Annotated[float, Meta(ge=0.004, le=250)]
Count = Annotated[int, Meta(ge=1, le=256)]
Spot = tuple[Metres, Metres, Metres]
Outline = Annotated[tuple[tuple[Metres, Metres], ...], Meta(min_length=2, max_length=128)]
Spots = Annotated[tuple[Spot, ...], Meta(min_length=2, max_length=128)]
Station = tuple[Metres, Size, Metres, Metres]
"""Of a loft: z, half the width, the bottom's y and the top's."""


class Axis(IntEnum):
    X = 0
    Y = 1
    Z = 2


class Action(Enum):
    ADD = "add"
    CUT = "cut"
    PAINT = "paint"
    COLLIDE = "collide"


class Material(Section, frozen=True):
    colour: tuple[Share, Share, Share] = (1.0, 1.0, 1.0)
    tint: Tint = Tint.OWN
    roughness: Share = 0.5
    metal: Share = 0.0
    emission: Annotated[float, Meta(ge=0, le=MAX_EMISSION)] = 0.0
    pattern: Pattern = Pattern.PLAIN
    grain: Grain | None = None
    wear: Share = 0.0
    glass: bool = False
    translucent: Share = 0.0

    @property
    def clear(self) -> bool:
        return self.glass or self.translucent > 0


class Shape(Section, frozen=True):
    """A form, what adjusts it, where its copies go, and what they do. See docs/models.md."""

    box: tuple[Size, Size, Size] | None = None
    wrap: Spots | None = None
    loft: Annotated[tuple[Station, ...], Meta(min_length=2, max_length=64)] | None = None
    prism: Outline | None = None
    lathe: (
        Annotated[tuple[tuple[Radius, Metres], ...], Meta(min_length=2, max_length=64)] | None
    ) = None
    pipe: Spots | None = None
    rock: tuple[Size, Size, Size] | None = None
    text: Annotated[str, Meta(min_length=1, max_length=80)] | None = None
    use: Name | None = None

    bevel: Radius = 0.0
    taper: tuple[Size, Size] = (1.0, 1.0)
    both: bool = False
    outline: Outline = ((0.7, 0.0), (1.0, 0.25), (1.0, 0.75), (0.7, 1.0))
    axis: Axis = Axis.Y
    size: Size = 1.0
    section: tuple[Size, Size] | None = None
    sides: Annotated[int, Meta(ge=3, le=64)] = 12
    smooth: Annotated[int, Meta(ge=0, le=3)] = 0
    faces: Annotated[int, Meta(ge=32, le=32_768)] = 2048
    seed: Annotated[int, Meta(ge=0, le=1_000_000)] = 0

    scale: Size = 1.0
    turn: Angles = (0.0, 0.0, 0.0)
    at: Spot = (0.0, 0.0, 0.0)
    around: Count = 1
    repeat: Annotated[tuple[tuple[Count, Metres, Metres, Metres], ...], Meta(max_length=3)] = ()
    mirror: Literal["", "x", "y", "z", "xy", "xz", "yz", "xyz"] = ""

    material: Name | None = None
    do: Action = Action.ADD
    tag: Name | None = None
    collide: bool = False

    def __post_init__(self) -> None:
        forms = [form for form in FORMS if getattr(self, form) is not None]
        if len(forms) != 1:
            raise ValueError(f"a shape needs exactly one of {', '.join(FORMS)}")
        for key, default in _ADJUSTMENTS.items():
            if key not in FORMS[forms[0]] and getattr(self, key) != default:
                raise ValueError(f"{key!r} does nothing to a {forms[0]}")
        if self.text and (self.collide or self.do is not Action.ADD):
            raise ValueError("text is flat: it cannot cut, paint or collide")


_ADJUSTMENTS = {
    field.name: field.default
    for field in fields(Shape)
    if any(field.name in keys for keys in FORMS.values())
}

Shapes = Annotated[tuple[Shape, ...], Meta(max_length=1024)]


class Recipe(Section, frozen=True):
    format: Format
    shapes: Shapes = ()
    groups: Annotated[dict[str, Shapes], Meta(max_length=128)] = {}  # noqa: RUF012
    materials: Annotated[dict[str, Material], Meta(max_length=128)] = {}  # noqa: RUF012
    plate: Grain = 1.0
    """The size of a hull plate, which sets the scale of patterns, wear and baked shade."""
    triangles: Annotated[int, Meta(ge=0, le=MAX_TRIANGLES)] = 0
    """Faces are split to hold finer shade, up to this many."""
    soot: Annotated[tuple[tuple[Metres, Metres, Metres, Size], ...], Meta(max_length=64)] = ()
    torn: tuple[Metres, Metres] | None = None
    """Only what lies between these values of z is kept, as a section of a broken hull."""
    stand_ins: bool = True
    """Without them it is drawn whole from any distance, and so keeps its markings."""

    def __post_init__(self) -> None:
        if self.torn and self.torn[0] >= self.torn[1]:
            raise ValueError("'torn' is the lesser z, then the greater")
