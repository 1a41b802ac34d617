"""`Intent`: what one way of operating the ship asks of it in a frame."""

from collections.abc import Mapping

from msgspec import Struct

from vrgame.frame.feedback import Pulse
from vrgame.frame.sound import Sound
from vrgame.modes.bindings import Press
from vrgame.modes.coach import Lesson
from vrgame.modes.levers import Levers


class Intent(Struct, frozen=True):
    levers: Levers = Levers()
    """Added to those of every other way."""
    presses: tuple[Press, ...] = ()
    pulses: tuple[Pulse, ...] = ()
    sound: Sound | None = None
    """This and the pulses answer the player at once, without waiting for a tick."""
    words: Mapping[Lesson, str] | None = None
    """Marked sentences for the coach, in place of those that name a binding. "" skips a lesson."""
