"""Holograms that can be worked from the seat and on foot alike, such as a map or a table."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from vrgame.content.settings import Controls
from vrgame.frame.commands import Command
from vrgame.frame.input import FrameInput
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import Snapshot
from vrgame.maths.vector import Vec
from vrgame.modes.bindings import Switch
from vrgame.modes.intent import Intent
from vrgame.present.presenter import Overlay
from vrgame.ui.palette import Palette


class Here(Struct, frozen=True):
    """Where and when a frame is."""

    moment: Moment
    """As it is shown: its seat is the space of the frame, and of what is drawn."""
    palette: Palette
    controls: Controls
    elapsed: float = 0.0
    switched: Sequence[Switch] = ()
    """In the frame before."""


class Fixture(Protocol):
    @property
    def attended(self) -> bool:
        """It is being looked at, so the gaze should neither steer nor turn."""

    @property
    def stops(self) -> Sequence[Vec]:
        """Places in the ship's space before which a walk by gaze comes to a halt."""

    @property
    def frees_mouse(self) -> bool: ...

    @property
    def covers(self) -> bool:
        """It takes the place of the instruments."""

    def dismiss(self) -> bool:
        """Close, if it can. Whatever would have paused the game is then spent on that."""

    def read(self, frame: FrameInput, here: Here) -> tuple[Intent | None, FrameInput]:
        """What it asks, and what it leaves of the frame. On foot, "use" is a left click."""

    def commands(self, latest: Snapshot) -> list[Command]:
        """For the tick after `latest`."""

    def draw(self, frame: FrameInput, here: Here) -> Overlay:
        """Also for an autopilot's flight and for a picture, which `read` never sees."""


class Fixtures:
    def __init__(self, each: Sequence[Fixture] = ()) -> None:
        self.each = each

    @property
    def attended(self) -> bool:
        return any(fixture.attended for fixture in self.each)

    @property
    def stops(self) -> list[Vec]:
        return [stop for fixture in self.each for stop in fixture.stops]

    @property
    def free_mouse(self) -> bool:
        return any(fixture.frees_mouse for fixture in self.each)

    @property
    def cover(self) -> bool:
        return any(fixture.covers for fixture in self.each)

    def dismiss(self) -> bool:
        return any(fixture.dismiss() for fixture in self.each)

    def read(self, frame: FrameInput, here: Here, intents: list[Intent]) -> FrameInput:
        """Adds their intents, and returns what is left of the frame."""
        for fixture in self.each:
            intent, frame = fixture.read(frame, here)
            intents += [intent] if intent else []
        return frame

    def commands(self, latest: Snapshot) -> list[Command]:
        return [command for fixture in self.each for command in fixture.commands(latest)]

    def draw(self, frame: FrameInput, here: Here) -> Overlay:
        over = Overlay()
        for fixture in self.each:
            over += fixture.draw(frame, here)
        return over
