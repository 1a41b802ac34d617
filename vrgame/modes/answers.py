"""What input asks of the game and not of the world, and what answers it at once."""

from vrgame.frame.feedback import Pulse
from vrgame.frame.sound import Sound
from vrgame.modes.bindings import Order, Switch
from vrgame.modes.intent import Intent


class Answers:
    def __init__(self) -> None:
        self.switched: list[Switch] = []
        """In the frame that was last read."""
        self._pulses: tuple[Pulse, ...] = ()
        self._sound: Sound | None = None

    def gather(self, intents: list[Intent]) -> list[Order]:
        """Take in a frame's intents, and return the presses that are for the world."""
        self.switched, orders = [], []
        for intent in intents:
            self._pulses += intent.pulses
            self._sound = self._sound if intent.sound is None else intent.sound
            for press in intent.presses:
                if isinstance(press, Switch):
                    self.switched.append(press)
                else:
                    orders.append(press)
        return orders

    def take(self) -> tuple[tuple[Pulse, ...], Sound | None]:
        """What there has been for the hands and the ears since this was last asked."""
        answer, self._pulses, self._sound = (self._pulses, self._sound), (), None
        return answer
