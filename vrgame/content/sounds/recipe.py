"""A sound as its file describes it: layers of oscillators and filtered noise, with envelopes."""

from enum import Enum, IntEnum
from typing import Annotated

from msgspec import Meta

from vrgame.content.fields import FieldError, Format, Positive, Section, Share

Decibels = Annotated[float, Meta(ge=-80, le=0)]
Seconds = Annotated[float, Meta(ge=0, le=8)]
Span = Annotated[float, Meta(ge=0.0005, le=16)]
Hertz = Annotated[float, Meta(ge=10, le=20_000)]
Rate = Annotated[float, Meta(ge=0.1, le=500)]
Ratio = Annotated[float, Meta(ge=0.1, le=32)]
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
    CRACKLE = "crackle"
    """Sparse pops; `pitch` is how many there are in a second."""


class Group(IntEnum):
    """Which of the player's volumes governs a sound."""

    EFFECTS = 0
    ENGINES = 1
    CABIN = 2


class Layer(Section, frozen=True):
    wave: Wave
    level: Decibels = 0.0
    pitch: Sweep = 440.0
    partials: Annotated[tuple[Ratio, ...], Meta(min_length=1, max_length=8)] = (1.0,)
    """Copies of a sine or saw at these multiples of `pitch`."""
    warble: tuple[Ratio, Annotated[float, Meta(ge=0, le=16)]] | None = None
    """Phase modulation: its frequency as a multiple of `pitch`, and its depth in radians."""
    above: Hertz = 20.0
    below: Sweep = 16_000.0
    glide: Span = 0.1
    """The time in which a sweep goes 63% of its way."""
    notes: Annotated[tuple[tuple[Seconds, Semitones], ...], Meta(min_length=1, max_length=8)] = (
        (0.0, 0.0),
    )
    """When the layer starts, and how far it is transposed, each time that it sounds."""
    attack: Span = 0.001
    hold: Seconds = 0.0
    decay: Span | None = None
    """The time to fall by 60 dB. Without one, the layer is steady."""
    throb: tuple[Rate, Share] | None = None
    """The rate and depth of a regular swell."""
    flutter: tuple[Rate, Share] | None = None
    """The same of an irregular one."""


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
    seconds: Annotated[float, Meta(ge=0.05, le=8)]
    level: Decibels
    """Of its peak, heard from close by."""
    layer: Annotated[tuple[Layer, ...], Meta(min_length=1, max_length=12)]
    loop: bool = False
    variants: Annotated[int, Meta(ge=1, le=MAX_VARIANTS)] = 1
    vary: Annotated[float, Meta(ge=0, le=6)] = 0.0
    """Semitones by which each layer of a variant may stray."""
    drive: Annotated[float, Meta(ge=0.1, le=10)] = 0.1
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
            swept = isinstance(layer.pitch, tuple) or isinstance(layer.below, tuple)
            if self.loop and swept and layer.decay is None:
                raise FieldError(("layer", index), "a steady layer of a loop cannot sweep")
            if layer.above >= max(layer.below if isinstance(layer.below, tuple) else [layer.below]):
                raise FieldError(("layer", index, "above"), "must be less than 'below'")
        notes = sum(len(layer.notes) for layer in self.layer)
        if notes * self.variants * self.seconds > MAX_LAYER_SECONDS:
            raise ValueError(f"notes x variants x seconds passes the limit of {MAX_LAYER_SECONDS}")
