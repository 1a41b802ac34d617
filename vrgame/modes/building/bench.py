"""`Bench`: what the tools, the panels and the mods of one builder share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import NamedTuple, Protocol

from vrgame.content.enclosures import Enclosure
from vrgame.content.language import tr
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.frame.feedback import Pulse
from vrgame.frame.input import Handedness
from vrgame.frame.sound import Sound
from vrgame.frame.works import STILL, Works
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.vector import FORWARD, Vec
from vrgame.modes.building.trials import trial_of
from vrgame.modes.prompts import Prompts
from vrgame.modes.seated import SENDER
from vrgame.workshop.editor import Editor
from vrgame.workshop.focus import Tool
from vrgame.workshop.refusal import Refused

Click = Callable[[Sound, Vec, float], None]
"""Plays a sound at a place in the seat's space, at a pitch."""

READING = 1.4, 0.05
"""Seconds for which a remark stands, and more for each of its letters."""
TICK, TAP, THUD = (0.15, 0.015), (0.45, 0.03), (0.9, 0.12)
"""Pulses: their strength and seconds."""


class Subject(Enum):
    """Of a panel."""

    CATALOGUE = auto()
    TERMINAL = auto()
    MATERIALS = auto()
    PALETTE = auto()
    GRABBER = auto()
    WORLD = auto()
    BLUEPRINTS = auto()


class Site(Protocol):
    """What a builder may ask of the yard at once, in its space."""

    def obstructed(self, design: Design, parts: Table) -> bool: ...

    def gap(self, point: Vec) -> float:
        """Metres above the floor."""


class Remark(NamedTuple):
    text: str
    refused: bool
    until: float


class Bench:
    def __init__(self, catalogue: Catalogue, site: Site, prompts: Prompts, click: Click) -> None:
        self.catalogue, self.site, self.prompts = catalogue, site, prompts
        self.editor = Editor(catalogue, SENDER, site.obstructed)
        self.active = False
        """The tools are in hand."""
        self.seat_from_yard = Pose()
        self.pointed = STILL
        self.spot = FORWARD
        """Where the pointer ends, in the seat's space."""
        self.hand: Handedness | None = None
        self.piece: Design | None = None
        """What has been taken, until the builder's hand closes on it."""
        self.material = "aluminium" if "aluminium" in catalogue.material_names else "steel"
        self.paint: tuple[int, int, int] | None = (214, 108, 28)
        self.drag_force, self.shove_force = 10_000.0, 2_000.0
        self.locks_rotation, self.snaps = False, True
        self.clock = 0.0
        self.remark: Remark | None = None
        self._click = click
        self._trial: Enclosure | None = None
        self._pulses: tuple[Pulse, ...] = ()

    @property
    def works(self) -> Works:
        return self.editor.works

    def take(self, what: str | Design) -> None:
        """Put a part, by its name, or any design in the hand."""
        piece = self.editor.piece(what) if isinstance(what, str) else what
        self.editor.choose_tool(Tool.BUILDER)
        self.piece = piece

    def fly(self, part: int) -> None:
        """Take its construction to a skirmish, at the end of this frame. Raises `Refused`."""
        self._trial = trial_of(self.editor, part)

    def take_trial(self) -> Enclosure | None:
        trial, self._trial = self._trial, None
        return trial

    def say(self, text: str, refused: bool = False) -> None:
        """`text` has been translated."""
        self.remark = Remark(text, refused, self.clock + READING[0] + READING[1] * len(text))

    def answer(self, sound: Sound, pulse: tuple[float, float] = TAP, pitch: float = 1.0) -> None:
        self._click(sound, self.spot, pitch)
        self._pulses = (Pulse(self.hand or Handedness.RIGHT, *pulse),)

    def tick(self, pitch: float = 1.0) -> None:
        """Something has moved on by a notch."""
        self._click(Sound.SNAP, self.spot, pitch)
        self.brush()

    def brush(self) -> None:
        """The pointer has come to something. Only a tracked hand feels that."""
        if self.hand and not self._pulses:
            self._pulses = (Pulse(self.hand, *TICK),)

    @contextmanager
    def trying(self, sound: Sound | None = None, said: str = "") -> Iterator[None]:
        """What is within is answered by `sound` and `said`, or else by why it was refused."""
        try:
            yield
        except Refused as refusal:
            self.say(tr(refusal.why), refused=True)
            self.answer(Sound.REFUSE, THUD)
        else:
            if sound is not None:
                self.answer(sound)
            if said:
                self.say(said)

    def take_pulses(self) -> tuple[Pulse, ...]:
        pulses, self._pulses = self._pulses, ()
        return pulses

    def advance(self, seconds: float) -> None:
        self.clock += seconds
        if self.remark and self.remark.until < self.clock:
            self.remark = None
