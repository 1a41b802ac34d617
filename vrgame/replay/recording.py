"""Records a game as it is played."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Raw

from vrgame.content.level import LoadedLevel
from vrgame.errors import BadInputError
from vrgame.frame.commands import Command
from vrgame.replay.tape import MAX_REELS, REEL_TICKS, Reel, Tape, encode, write_tape
from vrgame.sim.roster import SEEDS
from vrgame.sim.world import World


class Recorder:
    """It keeps the first four hours in memory, and touches the disk only when made and closed."""

    def __init__(self, path: Path | str, loaded: LoadedLevel, seed: int) -> None:
        self._path = Path(path)
        self._tape = Tape(loaded.text, seed % SEEDS, [])
        self._steps: list[list[Command]] = []
        # Find out now, not after the flight, and leave any earlier recording as it is.
        try:
            existed = self._path.exists()
            self._path.open("ab").close()
            if not existed:
                self._path.unlink()
        except OSError as error:
            raise BadInputError(f"{path}: cannot write the recording: {error.strerror}") from None

    def add(self, world: World, commands: Sequence[Command]) -> None:
        """Call after each step, with the commands that it was given."""
        self._steps.append(list(commands))
        if len(self._steps) == REEL_TICKS:
            self._end_reel(world)

    def close(self, world: World) -> None:
        self._end_reel(world)
        write_tape(self._path, self._tape)

    def _end_reel(self, world: World) -> None:
        if len(self._tape.reels) < MAX_REELS:
            self._tape.reels.append(Raw(encode(Reel(self._steps, world.state_hash()))))
        self._steps = []
