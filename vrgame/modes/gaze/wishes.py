"""What has been chosen on the panels, kept until the seat or the game takes it."""

from msgspec import structs

from vrgame.frame.commands import Command, Pick, Select, Target
from vrgame.modes.bindings import Press
from vrgame.modes.seated import SENDER


class Wishes:
    def __init__(self) -> None:
        self.presses: list[Press] = []
        self._targeting: list[Select | Target] = []
        self._pausing = False

    def press(self, press: Press) -> None:
        self.presses.append(press)

    def select(self, ship: int) -> None:
        self._targeting.append(Select(SENDER, 0, ship))

    def target_ahead(self) -> None:
        """Of the nose. A press would mean ahead of the head, which is turned to the panel."""
        self._targeting.append(Target(SENDER, 0, Pick.AHEAD))

    def pause(self) -> None:
        self._pausing = True

    def take_presses(self) -> tuple[Press, ...]:
        presses, self.presses = self.presses, []
        return tuple(presses)

    def take_commands(self, tick: int) -> list[Command]:
        if not self._targeting:
            return []
        targeting, self._targeting = self._targeting, []
        return [structs.replace(command, tick=tick) for command in targeting]

    def take_pause(self) -> bool:
        pausing, self._pausing = self._pausing, False
        return pausing
