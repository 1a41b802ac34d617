"""`Commentary`: what is said and sounded as a race changes."""

from collections.abc import Callable

from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.frame.racing import Astray, Foul, Racing, Splits, Stage
from vrgame.frame.snapshot import TICK
from vrgame.frame.sound import Sound
from vrgame.ui.instruments.timing import COUNTDOWN, News, lap_text

BRIEF, SPLIT, LONG = 1.0, 2.5, 5.0
"""Seconds for which news stands."""
LARGE = 3.2
GO, AHEAD = 2.0, 1.26
"""The pitches of the start, and of a gate that is reached sooner than in the best lap."""
FOULS = {
    Foul.EDITED: _("The rover was changed"),
    Foul.CARRIED: _("The rover was carried"),
    Foul.FLOWN: _("The rover was flown"),
    Foul.SWAPPED: _("You took another rover"),
    Foul.FALSE_START: _("False start"),
    Foul.ABANDONED: _("It was given up"),
}


class Commentary:
    def __init__(
        self, first: Racing, laps: int, best: Splits, sound: Callable[[Sound, float], None]
    ) -> None:
        """`best` is that of earlier runs, if there is one."""
        self._racing, self._laps, self._sound = first, laps, sound
        self.best = _faster(best, first.best)
        self._news, self._left = News(""), 0.0

    @property
    def is_quiet(self) -> bool:
        return self.news("") is None and self._racing.stage is not Stage.COUNTDOWN

    def news(self, recover: str) -> News | None:
        """`recover` names the control that puts a rover back."""
        racing = self._racing
        if racing.astray is Astray.MISSED:
            back = tr("{control} puts you back").format(control=recover) if recover else ""
            return News(tr("MISSED A GATE"), True, back)
        if racing.astray is Astray.WRONG_WAY:
            return News(tr("WRONG WAY"), True)
        if racing.stage is Stage.COUNTDOWN and racing.lights:
            return News(str(racing.seconds_to_go), size=LARGE, panel=COUNTDOWN)
        return self._news if self._left > 0 else None

    def say(self, news: News, seconds: float = LONG) -> None:
        self._news, self._left = news, seconds

    def notice(self, racing: Racing) -> None:
        """For each tick."""
        before, self._racing = self._racing, racing
        self._left -= TICK
        if racing.lights > before.lights:
            self._sound(Sound.START_LIGHT, 1.0)
        if racing.astray > before.astray:
            self._sound(Sound.REFUSE, 1.0)
        if racing.foul and racing.stage is not before.stage:
            self.say(News(tr("LAP VOID"), True, tr(FOULS[racing.foul])))
            self._sound(Sound.REFUSE, 0.8)
        elif racing.stage is Stage.LAP and before.stage is not Stage.LAP:
            self.say(News(tr("GO"), size=LARGE, panel=COUNTDOWN), BRIEF)
            self._sound(Sound.START_LIGHT, GO)
        elif racing.laps > before.laps:
            self._tell_lap(racing)
        elif len(racing.splits) > len(before.splits):
            gain = self._gain(racing.splits)
            self.say(News(lap_text(racing.splits[-1]), gain=gain), SPLIT)
            self._sound(Sound.GATE, AHEAD if gain and gain < 0 else 1.0)

    def _tell_lap(self, racing: Racing) -> None:
        gain = self._gain(racing.last)
        is_best, is_over = gain is None or gain < 0, racing.laps == self._laps
        detail = tr("One lap to go") if racing.laps == self._laps - 1 else ""
        if is_best and gain is not None:
            detail = tr("Best lap")
        text = f"{tr('Lap {lap}').format(lap=racing.laps)}   {lap_text(racing.last[-1])}"
        self.say(News(text, False, "" if is_over else detail, gain, 2.0))
        self._sound(Sound.BEST_LAP if is_best or is_over else Sound.LAP, 1.0)
        self.best = _faster(self.best, racing.last)

    def _gain(self, splits: Splits) -> float | None:
        return splits[-1] - self.best[len(splits) - 1] if self.best else None


def _faster(*laps: Splits) -> Splits:
    return min(filter(None, laps), key=lambda splits: splits[-1], default=())
