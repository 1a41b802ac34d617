"""What a sortie asks of whatever the player is doing."""

from typing import Protocol

from vrgame.content.camera import Camera
from vrgame.content.settings import Controls
from vrgame.frame.commands import Command
from vrgame.frame.handling import Handling
from vrgame.frame.input import FrameInput
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import Snapshot
from vrgame.frame.speech import Captions
from vrgame.maths.pose import Pose
from vrgame.modes.coach import Lesson
from vrgame.modes.fixtures import Here
from vrgame.present.presenter import Overlay, Presenter


class Activity(Protocol):
    @property
    def inside(self) -> bool:
        """The view is the player's own, and not that of a camera outside the ship."""

    @property
    def handling(self) -> Handling: ...

    @property
    def darkness(self) -> float:
        """How far the world is faded to black, from 0 to 1."""

    @property
    def room_from_seat(self) -> Pose:
        """From the space that `view` gives a frame to the one that it came in."""

    def suits(self, latest: Snapshot) -> bool:
        """Whether this is what the player is doing."""

    def begin(self, latest: Snapshot) -> None: ...

    def let_go(self, controls: Controls) -> None:
        """For each frame in which a menu has the input."""

    def view(self, frame: FrameInput, camera: Camera, flying: bool) -> FrameInput:
        """The frame in the space of the seat that `shown` gives."""

    def read(self, frame: FrameInput, here: Here, presenter: Presenter) -> None: ...

    def pauses(self, frame: FrameInput, controls: Controls) -> bool: ...

    def hint(self, lesson: Lesson) -> str:
        """How to do it, or nothing."""

    def commands(self, latest: Snapshot) -> list[Command]:
        """For the tick after `latest`."""

    def notice(self, latest: Snapshot) -> None:
        """Take in each tick's snapshot."""

    def shown(self, moment: Moment) -> Moment:
        """With the viewer for its seat."""

    def instruments(
        self, frame: FrameInput, here: Here, presenter: Presenter, hint: str, said: Captions
    ) -> Overlay: ...

    def discomfort(self, moment: Moment) -> float:
        """How far a tracked view should narrow, from 0 to 1."""
