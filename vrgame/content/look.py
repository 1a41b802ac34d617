"""The look: every figure that sets the picture's mood. `assets/looks/default.toml` explains each.

Shaders read `[bloom] share` as `look.bloom_share`. The tuning panel offers each figure, within the
limits given here.
"""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from vrgame import folders
from vrgame.content import reading
from vrgame.content.fields import Colour, Format, Section, Share, Shelf
from vrgame.content.library import versions_of
from vrgame.content.streaks import Streaks


class Light(Section, frozen=True):
    sun: Annotated[float, Meta(ge=1, le=1000)]
    ambient: Colour
    planet: Annotated[float, Meta(ge=0.05, le=2)]


class Lamps(Section, frozen=True):
    carry: Share


class Occlusion(Section, frozen=True):
    radius: Annotated[float, Meta(ge=0.02, le=0.5)]
    strength: Annotated[float, Meta(ge=0.2, le=5)]
    of_lamps: Share


class Beams(Section, frozen=True):
    dust: Annotated[float, Meta(ge=0.0001, le=0.02)]
    drifts: Share


class Probe(Section, frozen=True):
    reach: Annotated[float, Meta(ge=5, le=500)]
    bounce: Annotated[float, Meta(ge=1, le=10)]
    spill: Share
    earthshine: Annotated[float, Meta(ge=1, le=8)]
    seconds: Annotated[float, Meta(ge=0.01, le=1)]


class Sky(Section, frozen=True):
    empty: Colour
    galaxy: Colour
    stars: Annotated[float, Meta(ge=0, le=100)]
    star_colour: Share
    moonlight: Colour


class Air(Section, frozen=True):
    haze: Annotated[float, Meta(ge=0, le=3)]
    twilight: Annotated[float, Meta(ge=0, le=12)]
    glow: Colour


class Earth(Section, frozen=True):
    cloud: Annotated[float, Meta(ge=0.2, le=2)]
    overcast: Annotated[float, Meta(ge=-0.5, le=0.5)]
    cloud_shadow: Share
    glint: Annotated[float, Meta(ge=0, le=6)]
    cities: Annotated[float, Meta(ge=0, le=40)]
    old_lamps: Colour
    new_lamps: Colour


class Hulls(Section, frozen=True):
    wear: Annotated[float, Meta(ge=0, le=2)]
    grime: Annotated[float, Meta(ge=0, le=2)]
    patchwork: Annotated[float, Meta(ge=0, le=2)]
    windows: Annotated[float, Meta(ge=0, le=3)]


class Glass(Section, frozen=True):
    dirt: Annotated[float, Meta(ge=0, le=0.05)]
    mirror: Annotated[float, Meta(ge=0, le=2)]
    outer_tint: Share


class Decals(Section, frozen=True):
    soot: Share
    glow: Annotated[float, Meta(ge=0, le=200)]
    cooling: Annotated[float, Meta(ge=0.1, le=30)]


class Exposure(Section, frozen=True):
    fixed: Annotated[float, Meta(ge=0.005, le=2)]
    usual: Annotated[float, Meta(ge=0.1, le=50)]
    strength: Share
    closes: Annotated[float, Meta(ge=0, le=6)]
    opens: Annotated[float, Meta(ge=0, le=6)]
    opens_in_sun: Annotated[float, Meta(ge=0, le=6)]
    squint: Annotated[float, Meta(ge=0, le=3)]
    to_light: Annotated[float, Meta(ge=0.05, le=10)]
    to_dark: Annotated[float, Meta(ge=0.05, le=10)]


class Bloom(Section, frozen=True):
    share: Share
    threshold: Annotated[float, Meta(ge=0.2, le=10)]
    width: Annotated[float, Meta(ge=0.2, le=30)]


class Tone(Section, frozen=True):
    toe: Annotated[float, Meta(ge=0.01, le=1)]
    shoulder: Annotated[float, Meta(ge=0, le=2)]
    whitening: Annotated[float, Meta(ge=2, le=60)]


class Glare(Section, frozen=True):
    sun: Annotated[float, Meta(ge=0, le=10)]
    lamps: Annotated[float, Meta(ge=0, le=100)]
    thrusters: Annotated[float, Meta(ge=0, le=10)]
    rays: Annotated[float, Meta(ge=0, le=3)]


class Projection(Section, frozen=True):
    glow: Share
    shiver: Annotated[float, Meta(ge=0, le=3)]


class Lens(Section, frozen=True):
    dirt: Annotated[float, Meta(ge=0, le=4)]
    vignette: Share
    fringes: Share


class Particles(Section, frozen=True):
    flame: Annotated[float, Meta(ge=0.1, le=10)]
    soot: Share
    ash: Share
    light: Annotated[float, Meta(ge=0, le=10)]
    briefest: Share
    gravity: Annotated[float, Meta(ge=0, le=50)]


class Look(Streaks, frozen=True):
    format: Format

    light: Light
    lamps: Lamps
    occlusion: Occlusion
    beams: Beams
    probe: Probe
    particles: Particles

    sky: Sky
    air: Air
    earth: Earth

    hulls: Hulls
    glass: Glass
    decals: Decals

    exposure: Exposure
    bloom: Bloom
    tone: Tone
    glare: Glare
    lens: Lens
    projection: Projection


_IN_USE: dict[Path, Look] = {}


def tuned_path() -> Path:
    """What the tuning panel saves. It has the last word, after every mod."""
    return folders.home() / "look.toml"


def load_look() -> Look:
    """The look in use, which is read from its files the first time."""
    if folders.home() not in _IN_USE:
        use_look(read_look())
    return _IN_USE[folders.home()]


def use_look(look: Look) -> None:
    _IN_USE[folders.home()] = look


def read_look() -> Look:
    """The game's own file, under each mod's, under the user's."""
    shipped, *others = versions_of(Shelf.LOOK, "default")
    look = reading.read(shipped, Look)
    for path in filter(Path.exists, [*others, tuned_path()]):
        look = read_over(path, look)
    return look


def read_over(path: Path, look: Look) -> Look:
    """A file need give only what it changes."""
    return reading.read(path, Look, over=msgspec.to_builtins(look))
