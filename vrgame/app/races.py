"""Puts together what a player has of a level's race."""

from vrgame.app.ghosts import GhostFile
from vrgame.app.plan import Pilot
from vrgame.app.session import Session
from vrgame.content.language import tr
from vrgame.frame.snapshot import Snapshot
from vrgame.modes.building.bench import Click
from vrgame.modes.prompts import Prompts
from vrgame.modes.racing.trackside import Trackside
from vrgame.ui.instruments.timing import News, gain_text, lap_text

MOST_LISTED = 5
CLOSE = 0.005
"""Seconds of a gap that would show as none."""


class Meeting:
    """The autopilot races the player's ghost, and then its own, which is not saved."""

    def __init__(self, session: Session, prompts: Prompts, click: Click) -> None:
        assert session.world.expedition and session.world.expedition.race
        stewards = session.world.expedition.race.stewards
        self.file, self._stewards = GhostFile(session.loaded.name, stewards.course), stewards
        keep = self.file.keep if session.plan.pilot is Pilot.HUMAN else lambda _: None
        ghost = self.file.load()
        self.trackside = Trackside(stewards.course, stewards.racing, ghost, keep, prompts, click)

    def notice(self, latest: Snapshot) -> None:
        self.trackside.notice(latest)
        if self.file.fault and self.trackside.commentary.is_quiet:
            self.trackside.commentary.say(News(tr("NO GHOST"), True, tr(self.file.fault)))
            self.file.fault = ""

    def results(self) -> tuple[tuple[str, str], ...]:
        """The rows of a debrief."""
        times, best = self._stewards.racing.times, self.trackside.commentary.best
        times, rows = times[: self.trackside.course.laps], []
        for lap, time in list(enumerate(times, 1))[-MOST_LISTED:]:
            behind = f"({gain_text(time - best[-1])})  " if time > best[-1] + CLOSE else ""
            rows.append((tr("Lap {lap}").format(lap=lap), behind + lap_text(time)))
        if times:
            rows += [(tr("Total"), lap_text(sum(times))), (tr("Best lap"), lap_text(best[-1]))]
        return tuple(rows)
