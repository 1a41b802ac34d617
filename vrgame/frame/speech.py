"""What is being said, for the ear; and what the eye is shown of sound."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from vrgame.content.speech.topics import Channel, Topic
from vrgame.maths.vector import Vec


class Line(Struct, frozen=True, eq=False):
    """One saying of a text. The next saying of it is another `Line`."""

    speaker: str
    text: str
    topic: Topic | None = None
    """A level's own lines have none."""
    channel: Channel = Channel.RADIO
    samples: NDArray[np.int16] | None = None
    """None where it has no recording."""


class Speech(Struct, frozen=True):
    line: Line
    seconds: float
    """How far it has got."""


class Noise(IntEnum):
    """A kind of sound whose direction can be shown."""

    EXPLOSION = 0
    FLY_BY = 1
    LAUNCH = 2
    COLLISION = 3
    ARRIVAL = 4


class Bearing(NamedTuple):
    noise: Noise
    place: Vec
    """In the seat's space."""
    left: float
    """The seconds for which it will still be shown."""


class Captions(Struct, frozen=True):
    radio: Line | None = None
    warning: Line | None = None
    bearings: tuple[Bearing, ...] = ()


NO_CAPTIONS = Captions()
