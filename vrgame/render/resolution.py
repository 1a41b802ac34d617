"""Sheds pixels, then effects, so that the GPU's time for a frame fits the display's period."""

from msgspec import structs

from vrgame.content.settings import Effects

SCALES = (1.0, 0.92, 0.85, 0.78, 0.72, 0.66, 0.6)
"""Of the image's width and height."""
SHEDDING = (("beams", 0.0), ("occlusion", 0.0), ("particles", 0.25), ("reflections", 0.0))
"""Below the least scale each step cuts one more effect, to this share of what it was."""
SAVING = 0.9
"""What each of those steps is taken to multiply the time by."""
TOO_SLOW = 0.9
AIM = 0.8
"""Shares of the display's period. The compositor needs some of the rest."""
FALL_AFTER = 2
RISE_AFTER = 12
LONGEST_WAIT = 200
"""These three count timings in a row."""


_COSTS = (
    *(scale**2 for scale in SCALES),
    *(SCALES[-1] ** 2 * SAVING ** (1 + shed) for shed in range(len(SHEDDING))),
)


class Resolution:
    """Falls at once to a scale that should fit, and rises a step at a time, if that should fit too.

    Time is taken to go with the number of pixels. Some of it does not, which errs on the safe side
    of a rise. Each rise that must soon be undone doubles the wait before the next.
    """

    def __init__(self) -> None:
        self._step = self._slow = self._quick = 0
        self._patience = RISE_AFTER
        self._since_rise = LONGEST_WAIT

    @property
    def scale(self) -> float:
        return SCALES[self._step - self.shed]

    @property
    def shed(self) -> int:
        """How many effects are cut."""
        return max(0, self._step + 1 - len(SCALES))

    def effects(self, wanted: Effects) -> Effects:
        cuts = {name: share * getattr(wanted, name) for name, share in SHEDDING[: self.shed]}
        return structs.replace(wanted, **cuts)

    def follow(self, share: float) -> None:
        """Take in the time of a frame drawn at `scale`, as a share of the display's period."""
        whole = share / _COSTS[self._step]
        fitting = next((i for i, cost in enumerate(_COSTS) if whole * cost <= AIM), len(_COSTS) - 1)
        self._slow = self._slow + 1 if share > TOO_SLOW else 0
        self._quick = self._quick + 1 if fitting < self._step else 0
        self._since_rise += 1
        if self._slow >= FALL_AFTER:
            undone = self._since_rise < LONGEST_WAIT
            self._patience = min(2 * self._patience, LONGEST_WAIT) if undone else RISE_AFTER
            self._step, self._slow = fitting, 0
        elif self._quick >= self._patience:
            self._step, self._quick, self._since_rise = self._step - 1, 0, 0
