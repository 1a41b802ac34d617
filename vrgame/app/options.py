"""The settings that the options page offers, and the values that each steps through."""

from dataclasses import dataclass
from enum import Enum
from operator import attrgetter

from vrgame.content.settings import Settings

Value = bool | float | str

_SWITCH: dict[Value, str] = {True: "On", False: "Off"}


@dataclass(frozen=True)
class Option:
    label: str
    setting: str
    steps: dict[Value, str]
    note: str
    graded: bool = False
    """Its steps are rising numbers, which are stepped through either way and do not wrap."""

    def shown(self, settings: Settings) -> str:
        value = self._value(settings)
        return self.steps.get(value, str(value))

    def following(self, settings: Settings, way: int = 1) -> Value:
        values, value = list(self.steps), self._value(settings)
        if self.graded:
            beyond = (each for each in values[::way] if (float(each) - float(value)) * way > 0)
            return next(beyond, value)
        return values[(values.index(value) + 1) % len(values) if value in values else 0]

    def _value(self, settings: Settings) -> Value:
        value: Value | Enum = attrgetter(self.setting)(settings)
        return str(value.value) if isinstance(value, Enum) else value


OPTIONS = (
    Option(
        "Mouse speed",
        "controls.mouse_sensitivity",
        {speed: f"{speed:g}" for speed in (0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0)},
        "How far the steering cursor moves with the mouse.",
    ),
    Option("Invert pitch", "controls.invert_pitch", _SWITCH, "Pushing forward lowers the nose."),
    Option(
        "Stabilisers",
        "controls.stabilisers",
        _SWITCH,
        "Hold the wings level with the world below. Off frees all six axes.",
    ),
    Option(
        "Auto-aim",
        "controls.auto_aim",
        {0.0: "Off", 0.35: "Light", 0.7: "Normal", 1.0: "Full"},
        "How much the guns lead a target near the crosshair.",
    ),
    Option(
        "Fixed guns", "controls.fixed_guns", _SWITCH, "The guns point only where the nose does."
    ),
    Option(
        "Gaze dwell",
        "controls.gaze_dwell",
        _SWITCH,
        "In a headset with no controllers, rest your gaze to choose.",
    ),
    Option(
        "Graphics",
        "graphics.preset",
        {name: name.capitalize() for name in ("auto", "low", "medium", "high", "extreme")},
        "Auto is low without a graphics card, and otherwise high. Extreme is for pictures.",
    ),
    Option(
        "Field of view",
        "graphics.field_of_view",
        {angle: f"{angle:.0f}°" for angle in (60.0, 70.0, 80.0, 90.0)},
        "From top to bottom of a flat screen.",
    ),
    Option(
        "Comfort shade",
        "comfort.narrow_view",
        _SWITCH,
        "In a headset, narrows the view while you turn or accelerate.",
    ),
    Option("Frame times", "graphics.overlay", _SWITCH, "Shows what each frame costs. F3 does too."),
    Option("Flicker", "comfort.flicker", _SWITCH, "The holograms shiver slightly."),
)

_SHARES: dict[Value, str] = {1.0: "Full", 0.75: "75%", 0.5: "50%", 0.25: "25%", 0.0: "Off"}
EFFECTS = tuple(
    Option(label, f"effects.{name}", _SHARES, note)
    for label, name, note in (
        ("Eye adaptation", "adaptation", "The view brightens in the dark, and dims in the sun."),
        ("Bloom", "bloom", "What is too bright to show spreads. Not on low."),
        ("Glare", "glare", "Rays round the sun, engines and lamps."),
        ("Lens", "lens", "Dirt, dark corners and colour fringes, on a flat screen. Not on low."),
        ("Shadows", "shadows", "The sun's."),
        ("Occlusion", "occlusion", "Corners are darker. Not on low."),
        ("Reflections", "reflections", "Near things light and mirror each other. Not on low."),
        ("Lamps", "lamps", "Bolts, blasts and lamps light what is near them."),
        ("Beams", "beams", "Dust shows the headlights' cones. Not on low."),
        ("Scorches", "decals", "Hits leave marks on hulls. Not on low."),
        (
            "Particles",
            "particles",
            "Smoke, fire and dust. Off hides explosions too.",
        ),
        ("Shake", "shake", "The cabin shudders by a few millimetres. Your head never does."),
    )
)
HISTOGRAM = Option("Histogram", "graphics.histogram", _SWITCH, "Shows what the eye adapts to.")

_TENTHS: dict[Value, str] = {n / 10: f"{n / 10:.0%}" if n else "Off" for n in range(11)}
_VOLUMES = (
    ("volume", "How loud everything is."),
    ("effects", "Guns, hits and explosions."),
    ("engines", "Yours, and those of the ships near you."),
    ("cabin", "Alerts, switches and menus."),
    ("speech", "The radio, and the ship's voice."),
    ("music", "It follows the battle."),
)
SOUND = (
    *(Option(key.capitalize(), f"sound.{key}", _TENTHS, note, True) for key, note in _VOLUMES),
    Option(
        "Space",
        "sound.mode",
        {"arcade": "Arcade", "realistic": "Realistic"},
        "Arcade sounds like a film. In realistic, only air and touching solids carry sound.",
    ),
    Option(
        "Headphones",
        "sound.headphones",
        {"auto": "Auto", "on": "On", "off": "Off"},
        "Places sounds all round you. Turn it off for loudspeakers.",
    ),
    Option("Mono", "sound.mono", _SWITCH, "Both ears hear the same."),
    Option("Captions", "sound.captions", _SWITCH, "Shows what the ship and the radio say."),
    Option(
        "Directions", "sound.directions", _SWITCH, "Names important sounds, and points to them."
    ),
)
DEVICE_LETTERS = 14
"""As much of a device's name as fits on its button."""


def device_option(devices: tuple[str, ...], chosen: str) -> Option:
    """The `chosen` one is a step even while it is unplugged."""
    steps: dict[Value, str] = {"": "Default"}
    for name in filter(None, (*devices, chosen)):
        steps[name] = name if len(name) <= DEVICE_LETTERS else f"{name[: DEVICE_LETTERS - 2]}..."
    if not chosen:
        note = f"The system's choice: {devices[0]}." if devices else "No device is connected."
    else:
        note = chosen if chosen in devices else f"{chosen} is not connected, so the default plays."
    return Option("Device", "sound.device", steps, note)
