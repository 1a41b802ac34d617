"""Keeps a flight that the loss of the headset broke off, and flies it again to where it was."""

import sys
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

from vrgame import folders
from vrgame.app.display import Display, Progress
from vrgame.app.laps import Laps
from vrgame.app.plan import Plan
from vrgame.app.session import Session
from vrgame.content.language import tr
from vrgame.content.level import LoadedLevel
from vrgame.errors import BadInputError
from vrgame.replay.playback import checked_steps, recorded_level
from vrgame.replay.tape import REEL_TICKS, Tape, read_tape, write_tape


class Interruption:
    """There is one at most. It is kept until its flight ends, or another takes its place."""

    def __init__(self) -> None:
        self.path: Path = folders.home() / "interrupted.replay"
        self._flight: Session | None = None

    def save(self, session: Session) -> bool:
        """False if there is nothing to go back to, or it cannot be kept."""
        log, world = session.log, session.world
        if not log or log.full or not world.tick or session.decided or not world.player_flies:
            return False
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_tape(self.path, log.tape(world))
        except (OSError, BadInputError) as error:
            print(f"The flight was not saved: {error}", file=sys.stderr)
            return False
        self._flight = session
        return True

    def restore(self, display: Display, chunk_size: float, laps: Laps) -> Session | None:
        """None if the game is closed meanwhile. Raises `BadInputError` or `DivergedError`."""
        tape = read_tape(self.path)
        loaded = LoadedLevel(self.path.stem, tape.level, recorded_level(self.path, tape))
        display.load(loaded)
        if display.closing:
            return None
        session = Session(loaded, Plan(seed=tape.seed), chunk_size, laps)
        if not display.wait_for(self._flying_again(tape, session), loaded.level):
            return None
        self._flight = session
        return session

    def ended(self, session: Session) -> None:
        if session is self._flight:
            self.discard()

    def discard(self) -> None:
        self._flight = None
        with suppress(OSError):
            self.path.unlink()

    def _flying_again(self, tape: Tape, session: Session) -> Generator[Progress, None, None]:
        doing, ticks = tr("Returning to your flight"), len(tape.reels) * REEL_TICKS
        for commands in checked_steps(self.path, tape, session.world):
            session.tick(commands)
            # A frame waits for the display, so one for each tick would take as long as the flight.
            if session.latest.tick % REEL_TICKS == 0:
                yield Progress(doing, session.latest.tick / ticks)
