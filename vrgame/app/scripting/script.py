"""A script's file: steps that follow one another, and the settings that they are played under."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

from msgspec import Meta
from msgspec.structs import astuple

from vrgame.content import reading
from vrgame.content.fields import Angles, FieldError, Format, Section, Share, Text
from vrgame.content.headsets import Rate
from vrgame.content.settings import Settings
from vrgame.errors import BadInputError
from vrgame.frame.input import Button
from vrgame.frontend.interface import Mode
from vrgame.frontend.simulator.headset import Fault

MOST_STEPS, MOST_PICTURES = 2000, 100
LONGEST = 3600
"""Seconds, of all the steps together."""

Metres = Annotated[float, Meta(ge=-10, le=10)]
Position = tuple[Metres, Metres, Metres]
Far = Annotated[float, Meta(ge=-1e6, le=1e6)]
# Not `Text`: with a limit on the string, this union crashes msgspec 0.23 in the next collection.
Target = tuple[Far, Far, Far] | str
"""A place in the room, or the label of a widget on the menu."""
Deflection = Annotated[float, Meta(ge=-1, le=1)]
Lack = tuple[int, reading.Place, str]
"""A step, the key of it that a runtime cannot act on, and why."""


class Press(StrEnum):
    """The controls that a script can work, named as `Control` names them."""

    TRIGGER = auto()
    GRIP = auto()
    STICK_CLICK = auto()
    PRIMARY = auto()
    SECONDARY = auto()


class Result(StrEnum):
    RUNNING = auto()
    WON = auto()
    LOST = auto()


def _one_of(section: Section, *keys: str) -> None:
    given = [key for key in keys if getattr(section, key) is not None]
    if len(given) > 1:
        raise ValueError(f"give either {given[0]!r} or {given[1]!r}")


class EyesMove(Section, frozen=True):
    rotation: Angles | None = None
    look_at: Target | None = None

    def __post_init__(self) -> None:
        _one_of(self, "rotation", "look_at")


class HeadMove(EyesMove, frozen=True):
    position: Position | None = None


class HandMove(Section, frozen=True):
    awake: bool | None = None
    seen: bool | None = None
    position: Position | None = None
    """Of the fist."""
    touch: Target | None = None
    """Where the fingertip goes."""
    rotation: Angles | None = None
    point_at: Target | None = None
    trigger: Share | bool | None = None
    grip: Share | bool | None = None
    stick_click: Share | bool | None = None
    primary: Share | bool | None = None
    secondary: Share | bool | None = None
    stick: tuple[Deflection, Deflection] | None = None
    tap: Press | None = None

    def __post_init__(self) -> None:
        _one_of(self, "position", "touch")
        _one_of(self, "rotation", "point_at")
        _one_of(self, "touch", "point_at")


class Range(Section, frozen=True):
    at_least: float | None = None
    at_most: float | None = None

    def __post_init__(self) -> None:
        low, high = self.at_least, self.at_most
        if low is None and high is None:
            raise ValueError("give 'at_least', 'at_most' or both")
        if low is not None and high is not None and low > high:
            raise ValueError("'at_least' is more than 'at_most'")


Figure = float | Range | None


class Expect(Section, frozen=True):
    menu: bool | Text | None = None
    mode: Mode | None = None
    focused: bool | None = None
    outcome: Result | None = None
    hands: Figure = None
    head_offset: Figure = None
    head_yaw: Figure = None
    pulses: Figure = None
    seconds: Figure = None
    shots: Figure = None
    hits: Figure = None
    kills: Figure = None
    hull: Figure = None
    flown: Figure = None
    pitch: Figure = None
    yaw: Figure = None

    def __post_init__(self) -> None:
        if all(wanted is None for wanted in astuple(self)):
            raise ValueError("expects nothing")


class Step(Section, frozen=True):
    seconds: Annotated[float, Meta(ge=0, le=LONGEST)] = 0.0
    head: HeadMove | None = None
    eyes: EyesMove | None = None
    left: HandMove | None = None
    right: HandMove | None = None
    keys: tuple[Button, ...] | None = None
    tap: Button | None = None
    fault: Fault | None = None
    jump: Annotated[float, Meta(ge=-86_400, le=86_400)] | None = None
    rate: Rate | None = None
    picture: Annotated[str, Meta(max_length=100)] | None = None
    expect: Expect | None = None

    def __post_init__(self) -> None:
        name = self.picture
        if name is not None and not (name.lower().endswith(".png") and _is_plain(name)):
            raise ValueError(f"picture {name!r}: expected a name that ends in .png, with no folder")


def _is_plain(name: str) -> bool:
    return all(letter.isalnum() or letter in "-_. " for letter in name)


class Script(Section, frozen=True):
    format: Format
    step: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=MOST_STEPS)]
    settings: Settings = Settings()

    def __post_init__(self) -> None:
        if sum(step.seconds for step in self.step) > LONGEST:
            raise FieldError(("step",), f"the steps last longer than the limit of {LONGEST} s")
        if sum(step.picture is not None for step in self.step) > MOST_PICTURES:
            raise FieldError(("step",), f"more pictures than the limit of {MOST_PICTURES}")


@dataclass(frozen=True)
class LoadedScript:
    path: Path
    text: str
    script: Script

    def remark(self, index: int, place: reading.Place, cause: str) -> str:
        """One line about a key of a step, with the file and the line."""
        fault = FieldError(("step", index, *place), cause)
        return reading.locate(fault, self.text, str(self.path))

    def refuse(self, lacking: Iterable[Lack]) -> None:
        """Name the first, if there is any."""
        for index, place, cause in lacking:
            raise BadInputError(self.remark(index, place, cause))


def load_script(path: Path) -> LoadedScript:
    text = reading.read_text(path)
    return LoadedScript(path, text, reading.parse(text, Script, str(path)))


def is_script(path: Path) -> bool:
    """It has steps, which no other file has. The plural is a slip that `load_script` names."""
    keys = reading.tree_of(reading.read_text(path), str(path))
    return any(key.strip().lower() in ("step", "steps") for key in keys)
