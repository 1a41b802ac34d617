"""The autopilot in the tutorial, and the mistakes that a stranger makes there."""

from collections.abc import Callable
from typing import NamedTuple

from vrgame.app.mods import switch_mods
from vrgame.app.plan import Pilot, Plan
from vrgame.app.session import Session
from vrgame.content.level import load_level
from vrgame.content.settings import Settings
from vrgame.frame.commands import Pace, Sit, Walk
from vrgame.frame.snapshot import TICK_RATE
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, unrotate
from vrgame.maths.vector import add, sub


class Mishap(NamedTuple):
    cue: str
    """It happens when the card first says this."""
    befall: Callable[["Lesson"], object]
    told: str
    """What the card's title then becomes."""


class Lesson:
    def __init__(self, loaded=None, world=None, record=None):
        plan = Plan(pilot=Pilot.IDLE, record=record)
        self.session = Session(loaded or load_level("tutorial"), plan, 1000.0, world=world)
        switch_mods(self.session, Settings())
        self.scripts, self.editor = self.session.scripts, self.session.scripts.venue.editor
        self.praises = []

    @property
    def card(self):
        return self.scripts.guidance

    def tick(self, commands=()):
        self.session.tick(commands)
        assert not self.scripts.faults
        if self.scripts.praise not in (None, *self.praises[-1:]):
            self.praises.append(self.scripts.praise)

    def follow(self, until=None, seconds=180):
        """Until the card says that, or else to the end."""
        for _ in range(seconds * TICK_RATE):
            if self.session.decided or (until and until in self.card.text):
                return
            self.tick(self.scripts.followed() or ())
        raise AssertionError(f"stuck at {self.card.title}: {self.card.text}")

    def suffer(self, mishap):
        self.follow(mishap.cue)
        assert not self.session.decided and self.card.title != mishap.told
        commands = mishap.befall(self) or ()
        for _ in range(6 * TICK_RATE):
            self.tick(commands if isinstance(commands, list) else ())
            if self.card.title == mishap.told:
                assert self.card.mistake
                return
        raise AssertionError(f"not {mishap.told!r}, but {self.card.title}: {self.card.text}")

    def part(self, kind):
        design, names = self.editor.design, self.editor.catalogue.names
        return int(design.rows[design.parts["stock"][design.rows] == names.index(kind)][0])

    @property
    def chassis(self):
        return self.editor.design.pose(self.part("plate"))

    def spawn(self, kind, at):
        return int(self.editor.spawn(kind, self.chassis @ Pose(at), attach=True)[0])

    def throw(self, to, roll=0.0):
        """The rover, with whoever is in it."""
        rows, now = self.editor.construction([self.part("plate")]), self.chassis
        self.editor.turn(rows, about(now.forward, roll), now.position)
        self.editor.move(rows, Pose(sub(to, now.position)))
        self.editor.unfreeze(rows)


def _sit_too_soon(lesson):
    return [Sit(0, 0, lesson.spawn("seat", (0.0, 0.55, 0.05)))]


def _wander(lesson):
    way = unrotate(lesson.scripts.venue.yard_from_walker.orientation, (-1.0, 0.0, 0.0))
    return [Walk(0, 0, way, Pace.SPRINT)]


def _flip(lesson):
    lesson.throw(add(lesson.chassis.position, (0.0, 1.2, 0.0)), 3.1)


def _flip_and_get_out(lesson):
    _flip(lesson)
    return [Sit(0, 0, -1)]


def _destroy(kind):
    return lambda lesson: lesson.editor.destroy([lesson.part(kind)])


MISHAPS = {
    "a part in the wrong place": Mishap(
        "A wheel is missing", lambda e: e.spawn("road-wheel", (0, 0.35, 0)), "That is not its place"
    ),
    "undo": Mishap("It needs a battery", lambda e: e.editor.undo(), "That undid a part"),
    "unfrozen too soon": Mishap(
        "It needs a battery",
        lambda e: e.editor.unfreeze([e.part("plate")]),
        "It is not finished yet",
    ),
    "a wheel destroyed": Mishap("It needs a battery", _destroy("road-wheel"), "A part has gone"),
    "sitting too soon": Mishap("It needs a battery", _sit_too_soon, "It is not finished yet"),
    "the chassis destroyed": Mishap(
        "unfreeze", _destroy("plate"), "It was broken: here is another"
    ),
    "a part too many": Mishap(
        "unfreeze", lambda e: e.spawn("block", (0.3, 0.15, 1.0)), "That does not belong"
    ),
    "wandering off": Mishap("sit down", _wander, "You have wandered off"),
    "flipped": Mishap("Steer to", _flip, "It has turned over"),
    "a ring missed": Mishap(
        "Follow the rings",
        lambda e: e.throw(add(e.card.markers[1].position, (0.0, 0.6, 0.0))),
        "You have missed a ring",
    ),
    "in the sea": Mishap("Brake", lambda e: e.throw((2.0, -2.0, 122.0)), "It is in the sea"),
    "flipped and left": Mishap("to jump", _flip_and_get_out, "Back on its wheels"),
    "a part destroyed in mending": Mishap("pick it up", _destroy("battery"), "A part has gone"),
}
"""In the order in which they can all befall one game."""
