"""The player's wingmen: who they are, and what they answer to an order."""

import numpy as np

from vrgame.content.fields import Side
from vrgame.content.level_sections import PLAYER
from vrgame.frame.commands import Duty
from vrgame.frame.snapshot import NOBODY, Message
from vrgame.sim.pilots.choosing import players_mark
from vrgame.sim.roster import Roster
from vrgame.sim.state import PLAYER_ROW, State

ANSWERS = {
    Duty.COVER_ME: "Covering you.",
    Duty.ATTACK_MY_TARGET: "Going for your target.",
    Duty.FORM_UP: "Forming up on your wing.",
}
NO_MARK = "Mark a hostile and we will take it."


class Wingmen:
    def __init__(self, roster: Roster, state: State) -> None:
        self._state = state
        wings = [
            (group.label, rows)
            for group, rows in zip(roster.groups, roster.rows, strict=True)
            if group.escort == PLAYER and group.side is Side.FRIENDLY
        ]
        self.rows = np.array([n for _, rows in wings for n in np.r_[rows]], np.int64)
        self._groups = [(label, state.ships["handle"][rows]) for label, rows in wings]

    def direct(self, duty: Duty) -> Message | None:
        """Give the order, and return the answer if anyone is left to make one."""
        state = self._state
        state.systems[PLAYER_ROW]["duty"] = duty
        speakers = [label for label, handles in self._groups if handles.max() != NOBODY]
        if not speakers:
            return None
        aimless = duty is Duty.ATTACK_MY_TARGET and players_mark(state.ships) == NOBODY
        text = NO_MARK if aimless else ANSWERS[duty]
        return Message(int(state.clock[0]["tick"]), speakers[duty % len(speakers)], text)
