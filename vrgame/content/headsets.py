"""The headsets that the simulator can be: their optics, rates and controllers."""

from contextlib import suppress
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from vrgame.content import reading
from vrgame.content.fields import Format, Name, Section, Shelf
from vrgame.content.library import files_on, find
from vrgame.errors import BadInputError

SLOWEST, FASTEST = 10, 240
"""Frames a second."""

HeadsetName = Annotated[Name, Meta(extra={"shelf": Shelf.HEADSET})]
Rate = Annotated[int, Meta(ge=SLOWEST, le=FASTEST)]
Edge = Annotated[float, Meta(ge=10, le=80)]


class Controllers(StrEnum):
    TOUCH = auto()
    INDEX = auto()
    VIVE = auto()
    WMR = auto()
    SIMPLE = auto()
    BARE = auto()


class Field(Section, frozen=True):
    """Degrees from an eye's own axis towards the temple, the nose, the cheek and the brow."""

    outer: Edge
    inner: Edge
    down: Edge
    up: Edge


class Headset(Section, frozen=True, kw_only=True):
    format: Format
    title: Annotated[str, Meta(min_length=1, max_length=14)]
    field: Field
    eye_spacing: Annotated[float, Meta(ge=0.04, le=0.09)] = 0.063
    """In metres."""
    cant: Annotated[float, Meta(ge=0, le=30)] = 0.0
    """Degrees by which each display is turned outwards."""
    rates: Annotated[tuple[Rate, ...], Meta(min_length=1, max_length=12)] = (90,)
    """The first is its usual one."""
    controllers: Controllers = Controllers.TOUCH
    eye_tracking: bool = False


def load_headset(name: str) -> Headset:
    return reading.read(find(Shelf.HEADSET, name), Headset)


def readable_headsets() -> dict[str, Headset]:
    headsets = {}
    for name in files_on(Shelf.HEADSET):
        with suppress(BadInputError):
            headsets[name] = load_headset(name)
    return headsets
