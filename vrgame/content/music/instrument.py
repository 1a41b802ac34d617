"""An instrument as its file describes it: a tone, ringing modes and noise, in one envelope."""

from typing import Annotated

from msgspec import Meta

from vrgame.content import reading
from vrgame.content.fields import FieldError, Format, Section, Share, Shelf
from vrgame.content.library import find
from vrgame.content.music.harmony import read_pitch

Decibels = Annotated[float, Meta(ge=-60, le=20)]
Span = Annotated[float, Meta(ge=0.001, le=12)]
Edge = Annotated[float, Meta(ge=0.001, le=3)]
Hertz = Annotated[float, Meta(ge=20, le=15_000)]
Cents = Annotated[float, Meta(ge=0, le=100)]
Ratio = Annotated[float, Meta(ge=0.25, le=32)]


class Tone(Section, frozen=True):
    """Harmonics behind a filter that opens and closes, from one player or a section."""

    dark: Hertz
    bright: Hertz
    """The filter's cut-off when closed and when open, for a note at `home`."""
    slope: Annotated[float, Meta(ge=0, le=4)] = 1.0
    """Harmonic n has the amplitude n to the minus this."""
    formants: Annotated[tuple[tuple[Hertz, Decibels], ...], Meta(max_length=6)] = ()
    opens: Span = 0.001
    closes: Span | None = None
    players: Annotated[int, Meta(ge=1, le=7)] = 1
    detune: Cents = 0.0
    vibrato: Cents = 0.0


class Noise(Section, frozen=True):
    above: Hertz
    below: Hertz
    level: Decibels = 0.0
    decay: Span | None = None


class Instrument(Section, frozen=True):
    format: Format
    home: str = "C4"
    """Chords and roots are placed round it, and a drum is struck at it."""
    range: tuple[str, str] = ("C1", "C8")
    level: Decibels = 0.0
    pan: Annotated[float, Meta(ge=-1, le=1)] = 0.0
    hall: Share = 0.5
    attack: Edge = 0.002
    decay: Span | None = None
    """The time to fall by 60 dB while a note is held."""
    release: Edge = 0.2
    """The same once it has ended."""
    swell: Annotated[float, Meta(ge=0, le=60)] = 0.0
    """Decibels by which a note grows from its start to its end."""
    loose: Annotated[float, Meta(ge=0, le=0.05)] = 0.012
    """The most seconds by which a note is late."""
    tone: Tone | None = None
    modes: Annotated[tuple[tuple[Ratio, Decibels, Span], ...], Meta(max_length=12)] = ()
    """Of a struck body: a multiple of the pitch, a level and a decay for each."""
    drop: tuple[Annotated[float, Meta(ge=0, le=4)], Span] = (0.0, 0.05)
    """The share by which the modes start sharp, and the time in which they settle."""
    noise: Annotated[tuple[Noise, ...], Meta(max_length=4)] = ()

    def __post_init__(self) -> None:
        for key, name in (("home", self.home), *(("range", end) for end in self.range)):
            try:
                read_pitch(name)
            except ValueError as error:
                raise FieldError((key,), str(error)) from None
        if not (self.tone or self.modes or self.noise):
            raise ValueError("an instrument needs a 'tone', 'modes' or 'noise'")


def load_instrument(name: str) -> Instrument:
    return reading.read(find(Shelf.INSTRUMENT, name), Instrument)
