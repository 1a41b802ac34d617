"""`Bench`: what the tools, the panels and the mods of one builder share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import NamedTuple, Protocol

import numpy as np

from vrgame.content.enclosures import Enclosure
from vrgame.content.language import tr
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.stock import Job, Stock
from vrgame.frame.feedback import Pulse
from vrgame.frame.input import Handedness
from vrgame.frame.sound import Sound
from vrgame.frame.works import STILL, Works
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.vector import FORWARD, UP, Vec, along, scale
from vrgame.modes.building import words
from vrgame.modes.building.aim import REACH, on_floor
from vrgame.modes.building.trials import trial_of
from vrgame.modes.prompts import Prompts
from vrgame.modes.seated import SENDER
from vrgame.workshop.draft import NONE
from vrgame.workshop.editor import Editor
from vrgame.workshop.eligibility import eligible
from vrgame.workshop.focus import Tool
from vrgame.workshop.history import Step
from vrgame.workshop.picking import Hit, pick
from vrgame.workshop.refusal import Refused

Click = Callable[[Sound, Vec, float], None]
"""Plays a sound at a place in the seat's space, at a pitch."""

READING = 1.4, 0.05
"""Seconds for which a remark stands, and more for each of its letters."""
TICK, TAP, THUD = (0.15, 0.015), (0.45, 0.03), (0.9, 0.12)
"""Pulses: their strength and seconds."""
DECK, SOUNDING = 0.7, 1.0
"""The least upward share of the normal of a ship's face that is a floor, and the metres over a
point from which one is looked for."""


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

    def strike(self, start: Vec, path: Vec) -> Hit | None:
        """Where a path meets the ship, while its bay is open."""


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
        self.piece: tuple[Design, str | None] | None = None
        """What has been taken, until the builder's hand closes on it."""
        self.material = "aluminium" if "aluminium" in catalogue.material_names else "steel"
        self.paint: tuple[int, int, int] | None = (214, 108, 28)
        self.drag_force, self.shove_force = 10_000.0, 2_000.0
        self.locks_rotation, self.snaps = False, True
        self.asked: tuple[Subject, int] | None = None
        self.guided = False
        """A script's instruction is up, so no other coach speaks."""
        self.berths: Table | None = None
        """Its ghosts, as `PART` rows."""
        self.clock = 0.0
        self.remark: Remark | None = None
        self._click = click
        self._trial: Enclosure | None = None
        self._grouped: tuple[int, Table, dict[int, Table]] = -1, NONE, {}
        self._eligible: tuple[int, dict[int | None, Table]] = -1, {}
        self._pulses: tuple[Pulse, ...] = ()

    @property
    def works(self) -> Works:
        return self.editor.works

    @property
    def subject(self) -> int:
        """The part that is pointed at, or else the first that is selected, or else `STILL`."""
        state, selection = self.editor.design.parts["state"], self.editor.selection
        if 0 <= self.pointed < len(state) and state[self.pointed]:
            return self.pointed
        return int(selection[0]) if len(selection) else STILL

    @property
    def last_step(self) -> Step | None:
        """While it is the same, no part has come or gone."""
        return self.editor.history.done[-1] if self.editor.history.done else None

    def construction(self, part: int) -> Table:
        """The rows of the one that it is in. It is quick to ask in every frame."""
        if self._grouped[0] != self.editor.revision:
            self._grouped = self.editor.revision, self.editor.design.construction_of, {}
        _, first_of, known = self._grouped
        if (first := int(first_of[part])) not in known:
            known[first] = np.flatnonzero(first_of == first)
        return known[first]

    def eligible(self, source: int | None = None) -> Table:
        """The rows that the tool in hand can act on, or that a link from `source` can end at."""
        if self._eligible[0] != self.editor.revision:
            self._eligible = self.editor.revision, {}
        if source not in (known := self._eligible[1]):
            known[source] = eligible(self.editor, self.editor.tool, source)
        return known[source]

    def meant(self, part: int) -> Table:
        """What an action is for: a part, or the selection if that is in it or there is none."""
        selection = self.editor.selection
        if part != STILL and part not in selection:
            return np.array([part])
        if not len(selection):
            raise Refused(words.SELECT_FIRST)
        return selection

    def job(self, part: int) -> Job:
        return self.stock(part).job if part != STILL else Job.NONE

    def stock(self, part: int) -> Stock:
        return self.catalogue.stock[int(self.editor.design.parts["stock"][part])]

    def is_frozen(self, part: int) -> bool:
        return bool(self.editor.design.parts["frozen"][part])

    def meet(self, ray: Pose, among: Table | None = None) -> Hit | None:
        """The first part or floor that a ray in the yard's space comes to."""
        design, hit = self.editor.design, None
        if len(design.parts):
            hit = pick(self.catalogue, design, ray.position, ray.forward, REACH, among)
        floor = on_floor(self.site.gap, ray, REACH)
        ship = self.site.strike(ray.position, scale(ray.forward, REACH))
        first = min(filter(None, (hit, floor, ship)), key=lambda each: each.distance, default=None)
        return None if ship and first is ship and ship.normal[1] < DECK else first

    def gap(self, point: Vec) -> float:
        """Metres above the floor, or above the bay's or the ramp if it is close over those."""
        deck = self.site.strike(along(point, UP, SOUNDING), scale(UP, -3 * SOUNDING))
        is_deck = deck and deck.distance and deck.normal[1] >= DECK
        return deck.distance - SOUNDING if deck and is_deck else self.site.gap(point)

    def ask(self, subject: Subject, part: int = STILL) -> None:
        """For a panel to be opened, or shut if it is open."""
        self.asked = subject, part

    def take(self, what: str | Design, kit: str | None = None) -> None:
        """Put a part, by its name, or any design in the hand. With a title, it starts a `kit`."""
        piece = self.editor.piece(what) if isinstance(what, str) else what
        self.editor.choose_tool(Tool.BUILDER)
        self.piece = piece, kit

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
