"""How much a script may do: a lot at once, but only a little in every tick."""


class Allowance:
    def __init__(self, at_once: float, each_tick: float) -> None:
        self.left = self._most = at_once
        self._each_tick = each_tick

    def renew(self) -> None:
        self.left = min(self.left + self._each_tick, self._most)
