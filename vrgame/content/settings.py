"""The player's settings: their defaults and limits, the file, and `--set` overrides."""

import sys
import tomllib
from collections.abc import Iterable
from enum import Enum
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from vrgame import folders
from vrgame.content import reading
from vrgame.content.camera import Camera
from vrgame.content.catalogues import languages
from vrgame.content.editing import amend
from vrgame.content.fields import FieldError, Format, Name, Section, Share, Text
from vrgame.content.headsets import FASTEST, SLOWEST, HeadsetName
from vrgame.content.language import ENGLISH
from vrgame.content.mods import find_mod
from vrgame.content.rules import Aids, Hearing
from vrgame.content.salvage import salvage
from vrgame.errors import BadInputError, unknown

Value = bool | float | str

LONGEST_CALL_SIGN = 12
QUOTES = "\"'"


class Preset(Enum):
    AUTO = "auto"
    """`low` on a software rasteriser, otherwise `high`."""
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"
    EXTREME = "extreme"
    """For pictures: every model is drawn whole, however far off."""


class Reflections(Enum):
    """What a map's sea mirrors."""

    AUTO = "auto"
    """As the preset has it."""
    FULL = "full"
    LAND = "land"
    """Terrain and sky."""
    PROBE = "probe"


class MainHand(Enum):
    RIGHT = "right"
    LEFT = "left"


class GazeFlight(Enum):
    AUTO = "auto"
    """If the mission was launched by gaze, or the offer of it is taken."""
    ON = "on"
    OFF = "off"


class Movement(Enum):
    SMOOTH = "smooth"
    TELEPORT = "teleport"


class Turning(Enum):
    SNAP_30 = "snap_30"
    SNAP_45 = "snap_45"
    SMOOTH = "smooth"


class Controls(Aids, frozen=True):
    hand: MainHand = MainHand.RIGHT
    """The one that steers and fires."""
    mouse_sensitivity: Annotated[float, Meta(ge=0.1, le=10)] = 1.0
    invert_pitch: bool = False
    rumble: Share = 1.0
    """Of a gamepad."""
    gaze_dwell: bool = True
    gaze_flight: GazeFlight = GazeFlight.AUTO
    grip_anywhere: bool = False
    """A squeeze takes the stick or the throttle from wherever the hand is."""
    grip_toggle: bool = False
    tilt_rolls: bool = False
    eye_tracking: bool = True
    hand_tracking: bool = True
    movement: Movement = Movement.SMOOTH
    turning: Turning = Turning.SNAP_30
    """This and the last are on foot in a headset."""
    head_bob: bool = True
    """On foot on a flat screen."""


class Graphics(Section, frozen=True):
    preset: Preset = Preset.AUTO
    water: Reflections = Reflections.AUTO
    field_of_view: Annotated[float, Meta(ge=40, le=110)] = 70.0
    """Vertical, in degrees, on a flat screen."""
    camera: Camera = Camera.COCKPIT
    """On a flat screen."""
    full_screen: bool = False
    vsync: bool = True
    overlay: bool = False
    """Show what a frame costs."""
    histogram: bool = False
    """Show what the eye is adapting to."""


class Effects(Section, frozen=True):
    """How strong each effect of the picture is. At 0 it is off, and costs nothing."""

    adaptation: Share = 1.0
    bloom: Share = 1.0
    glare: Share = 1.0
    lens: Share = 1.0
    """Dirt, vignette and colour fringes, which only a flat screen gets."""
    shadows: Share = 1.0
    occlusion: Share = 1.0
    reflections: Share = 1.0
    lamps: Share = 1.0
    beams: Share = 1.0
    decals: Share = 1.0
    particles: Share = 1.0
    shake: Share = 1.0


class Comfort(Section, frozen=True):
    narrow_view: bool = True
    flicker: bool = True
    level_horizon: bool = True
    """In a headset, a construction on the ground tilts about the view and not with it."""
    seat_height: Annotated[float, Meta(ge=-0.1, le=0.1)] = 0.0
    """Metres by which a tracked head and its hands are raised in the cabin."""


class Driving(Section, frozen=True):
    chase: bool = True
    """A flat screen shows a construction from behind, and not from its seat."""
    static_friction: bool = True
    """This and the rest are the `Assists` of those names."""
    smoothing: bool = True
    narrow_steering: bool = True
    low_centre: bool = True
    landing: bool = True
    traction: bool = True
    reverse_guard: bool = True
    levelling: bool = True
    downforce: bool = True
    poise: bool = True


class Headphones(Enum):
    AUTO = "auto"
    """On in a headset, and for a device that says that it is headphones."""
    ON = "on"
    OFF = "off"


class Sound(Section, frozen=True):
    device: Text = ""
    """Its name, or none for the system's default."""
    headphones: Headphones = Headphones.AUTO
    mono: bool = False
    mode: Hearing = Hearing.ARCADE
    volume: Share = 1.0
    effects: Share = 1.0
    engines: Share = 1.0
    cabin: Share = 1.0
    """Alerts, switches and menus."""
    speech: Share = 1.0
    music: Share = 0.5
    captions: bool = True
    directions: bool = False
    """Mark where important sounds come from."""


class ColourVision(Enum):
    """Each but the first names a look, which is laid over the default one."""

    STANDARD = "standard"
    DEUTERANOPIA = "deuteranopia"
    PROTANOPIA = "protanopia"
    TRITANOPIA = "tritanopia"


class Interface(Section, frozen=True):
    text_size: Annotated[float, Meta(ge=1, le=1.2)] = 1.0
    colours: ColourVision = ColourVision.STANDARD
    welcomed: bool = False
    """The welcome has been shown."""
    getting_started: bool = True
    """A new game in a workshop opens with that panel."""
    call_sign: Annotated[str, Meta(max_length=LONGEST_CALL_SIGN)] = ""
    language: Name = ENGLISH

    def __post_init__(self) -> None:
        if self.language != ENGLISH and self.language not in (known := languages()):
            raise FieldError(("interface", "language"), unknown("language", self.language, known))


class Simulator(Section, frozen=True):
    headset: HeadsetName = "quest-3"
    rate: Annotated[int, Meta(ge=0, le=FASTEST)] = 0
    """Frames a second, or 0 for the headset's usual."""

    def __post_init__(self) -> None:
        if 0 < self.rate < SLOWEST:
            raise FieldError(("simulator", "rate"), f"expected 0, or at least {SLOWEST}")


class Space(Section, frozen=True):
    chunk_size: Annotated[float, Meta(ge=10, le=100_000)] = 1000.0


class Settings(Section, frozen=True):
    format: Format = 1
    controls: Controls = Controls()
    graphics: Graphics = Graphics()
    effects: Effects = Effects()
    comfort: Comfort = Comfort()
    driving: Driving = Driving()
    sound: Sound = Sound()
    interface: Interface = Interface()
    simulator: Simulator = Simulator()
    space: Space = Space()
    mods: dict[str, bool] = {}  # noqa: RUF012 - msgspec copies it
    """Which scripts are on."""


def settings_path() -> Path:
    return folders.home() / "settings.toml"


def load_settings(overrides: Iterable[str] = (), faults: list[str] | None = None) -> Settings:
    """The user's settings, then each `section.key=value` of `overrides`.

    What is wrong with the file is told on standard error, and added to `faults`.
    """
    settings, found = salvage(settings_path(), Settings)
    for fault in found:
        print(fault, file=sys.stderr)
    if faults is not None:
        faults += found
    return overridden(settings, overrides)


def overridden(settings: Settings, overrides: Iterable[str]) -> Settings:
    for override in overrides:
        name, equals, typed = override.partition("=")
        try:
            if not equals or name.count(".") != 1:
                raise FieldError((), "expected section.key=value")
            settings = changed(settings, name.strip().lower(), _typed_value(typed))
        except FieldError as error:
            raise BadInputError(f"--set {override!r}: {error}") from None
    return settings


def with_mods(settings: Settings, typed: Iterable[str]) -> Settings:
    for name in (each.strip().lower() for each in typed):
        find_mod(name)
        settings = changed(settings, f"mods.{name}", True)
    return settings


def changed(settings: Settings, name: str, value: Any) -> Settings:
    section, key = name.split(".", 1)
    tree = msgspec.to_builtins(settings)
    table = tree.get(section)
    tree[section] = {**(table if isinstance(table, dict) else {}), key: value}
    return reading.convert(tree, Settings)


def save_setting(name: str, value: Value) -> None:
    section, key = name.split(".", 1)
    amend(settings_path(), {(section, key): value})


def _typed_value(typed: str) -> Any:
    """A TOML value, or bare text, so that a shell user needs no inner quotes."""
    typed = typed.strip()
    try:
        return tomllib.loads(f"value = {typed if typed[:1] in QUOTES else typed.lower()}")["value"]
    except (ValueError, RecursionError):
        return typed
