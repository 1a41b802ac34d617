"""A sound as its file describes it: layers of oscillators and filtered noise, with envelopes."""

import math
from enum import Enum, IntEnum
from typing import Annotated

from msgspec import Meta

from vrgame.content.fields import FieldError, Format, Positive, Section, Share

Decibels = Annotated[float, Meta(ge=-80, le=0)]
Seconds = Annotated[float, Meta(ge=0, le=16)]
Span = Annotated[float, Meta(ge=0.0005, le=16)]
Hertz = Annotated[float, Meta(ge=1, le=20_000)]
Rate = Annotated[float, Meta(ge=0.1, le=500)]
Ratio = Annotated[float, Meta(ge=0.01, le=32)]
Drive = Annotated[float, Meta(ge=0.1, le=10)]
Semitones = Annotated[float, Meta(ge=-36, le=36)]
# Not `tuple[Hertz, Hertz]`: msgspec 0.23 crashes on a fixed tuple in a union with a bounded number.
Sweep = Hertz | Annotated[tuple[Hertz, ...], Meta(min_length=2, max_length=2)]
"""A frequency, or one that moves from the first to the second."""

MAX_VARIANTS = 8
MAX_LAYER_SECONDS = 240
"""Of all notes of all layers of all variants: it bounds the time that a file takes to render."""


class Wave(Enum):
    SINE = "sine"
    SAW = "saw"
    NOISE = "noise"
    ROAR = "roar"
    """Pink noise: as strong in each octave."""
    CRACKLE = "crackle"
    """Sparse pops; `pitch` is how many there are in a second."""
    DEBRIS = "debris"
    """The same in flurries, mostly small and a few large. Each rings its `body` differently."""
    FRICTION = "friction"
    """A surface that sticks and slips, about `pitch` times a second."""


class Group(IntEnum):
    """Which of the player's volumes governs a sound."""

    EFFECTS = 0
    ENGINES = 1
    CABIN = 2


class Body(Section, frozen=True):
    """Something that rings when its layer strikes or rubs it."""

    modes: tuple[Hertz, Hertz]
    """The range over which its resonances are scattered."""
    decay: Span
    """Of the lowest. One four times as high dies in half the time."""
    count: Annotated[int, Meta(ge=1, le=48)] = 24


class Layer(Section, frozen=True):
    wave: Wave
    level: Decibels = 0.0
    pitch: Sweep = 440.0
    partials: Annotated[tuple[Ratio, ...], Meta(min_length=1, max_length=8)] = (1.0,)
    """Copies of a sine or saw at these multiples of `pitch`."""
    warble: tuple[Ratio, Annotated[float, Meta(ge=0, le=16)]] | None = None
    """Phase modulation: its frequency as a multiple of `pitch`, and its depth in radians."""
    wander: tuple[Rate, Annotated[float, Meta(ge=0, le=24)]] | None = None
    """The rate, and the reach in semitones, of an irregular drift of its frequencies."""
    above: Sweep = 20.0
    below: Sweep = 16_000.0
    resonance: Annotated[float, Meta(ge=0.5, le=40)] = math.sqrt(0.5)
    """The Q of the cut-off at `below`: 3 is a hollow pipe, 30 a whistle."""
    comb: Sweep | None = None
    """The spacing of a comb filter's teeth. Swept, it is the flange of a jet going by."""
    glide: Span = 0.1
    """The time in which a sweep goes 63% of its way."""
    abeam: Seconds | None = None
    """When it passes the ear. It is loudest then, and its sweeps take Doppler's curve."""
    notes: Annotated[tuple[tuple[Seconds, Semitones], ...], Meta(min_length=1, max_length=8)] = (
        (0.0, 0.0),
    )
    """When the layer starts, and how far it is transposed, each time that it sounds."""
    fade: Decibels = 0.0
    """Of each note against the one before, which makes echoes of them."""
    scatter: Seconds = 0.0
    """Each note may start this much late."""
    attack: Span = 0.001
    hold: Seconds = 0.0
    decay: Span | None = None
    """The time to fall by 60 dB. Without one, the layer is steady."""
    throb: tuple[Rate, Share] | None = None
    """The rate and depth of a regular swell."""
    flutter: tuple[Rate, Share] | None = None
    """The same of an irregular one."""
    drive: Drive | None = None
    body: Body | None = None

    @property
    def seconds(self) -> float:
        """How long one note can be heard."""
        ringing = self.body.decay if self.body else 0.0
        return self.attack + self.hold + 1.2 * (self.decay or math.inf) + ringing + 0.02


class Distant(Section, frozen=True):
    """How a sound changes when it is heard from far away."""

    beyond: Positive
    """The distance from which this version is heard."""
    below: Hertz = 900.0
    attack: Annotated[float, Meta(ge=0.002, le=1)] = 0.03
    """The time over which its onset is smeared."""
    roll: Annotated[float, Meta(ge=0.05, le=8)] = 1.5
    """The time in which its echoes fall by 60 dB."""


class Recipe(Section, frozen=True):
    format: Format
    seconds: Annotated[float, Meta(ge=0.05, le=16)]
    level: Decibels
    """Of its peak, heard from close by."""
    layer: Annotated[tuple[Layer, ...], Meta(min_length=1, max_length=12)]
    loop: bool = False
    variants: Annotated[int, Meta(ge=1, le=MAX_VARIANTS)] = 1
    vary: Annotated[float, Meta(ge=0, le=6)] = 0.0
    """Semitones by which each layer of a variant may stray."""
    drive: Drive = 0.1
    """Saturation, which thickens a sound and gives its bass overtones that small speakers play."""
    ring: tuple[Decibels, Span] | None = None
    """The level and the decay time of a diffuse tail."""
    reach: Positive = 100.0
    """The distance at which it is half as strong."""
    radius: Annotated[float, Meta(ge=0, le=10_000)] = 0.0
    """From within this distance it comes from all round."""
    importance: Annotated[float, Meta(ge=0.01, le=1000)] = 1.0
    """Multiplies its loudness when voices are short."""
    gap: Seconds = 0.0
    """It does not start again within this time, unless much louder."""
    ease: Annotated[float, Meta(ge=0.01, le=8)] = 0.05
    """How slowly a held sound follows changes of gain and pitch."""
    group: Group = Group.EFFECTS
    distant: Distant | None = None

    def __post_init__(self) -> None:
        if self.loop and self.distant:
            raise FieldError(("distant",), "a loop cannot have a distant version")
        for index, layer in enumerate(self.layer):
            if max(start for start, _ in layer.notes) >= self.seconds:
                raise FieldError(("layer", index, "notes"), "a note starts after the sound ends")
            sweeps = layer.pitch, layer.above, layer.below, layer.comb
            swept = layer.abeam is not None or any(isinstance(each, tuple) for each in sweeps)
            if self.loop and swept and layer.decay is None:
                raise FieldError(("layer", index), "a steady layer of a loop cannot sweep")
            if min(ends(layer.above)) >= max(ends(layer.below)):
                raise FieldError(("layer", index, "above"), "must be less than 'below'")
        seconds = sum(len(layer.notes) * min(layer.seconds, self.seconds) for layer in self.layer)
        if seconds * self.variants > MAX_LAYER_SECONDS:
            raise ValueError(f"notes x variants x seconds passes the limit of {MAX_LAYER_SECONDS}")


def ends(sweep: Sweep) -> tuple[float, float]:
    return (sweep[0], sweep[1]) if isinstance(sweep, tuple) else (sweep, sweep)
