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


class Log:
    """The commands of the first four hours, in memory."""

    def __init__(self, loaded: LoadedLevel, seed: int, hashed: bool) -> None:
        """Unless `hashed`, only the end of a tape has a hash, which spares a pass over the world
        each second."""
        self._level, self._seed, self._hashed = loaded.text, seed % SEEDS, hashed
        self._reels: list[Raw] = []
        self._steps: list[list[Command]] = []

    @property
    def full(self) -> bool:
        return len(self._reels) >= MAX_REELS

    def add(self, world: World, commands: Sequence[Command]) -> None:
        """Call after each step, with the commands that it was given."""
        self._steps.append(list(commands))
        if len(self._steps) == REEL_TICKS:
            self._reels += self._reel(world.state_hash() if self._hashed else None)
            self._steps = []

    def tape(self, world: World) -> Tape:
        return Tape(self._level, self._seed, self._reels + self._reel(world.state_hash()))

    def _reel(self, state_hash: str | None) -> list[Raw]:
        return [] if self.full else [Raw(encode(Reel(self._steps, state_hash)))]


class Recorder(Log):
    """It touches the disk only when made and closed."""

    def __init__(self, path: Path | str, loaded: LoadedLevel, seed: int) -> None:
        super().__init__(loaded, seed, hashed=True)
        self._path = Path(path)
        # Find out now, not after the flight, and leave any earlier recording as it is.
        try:
            existed = self._path.exists()
            self._path.open("ab").close()
            if not existed:
                self._path.unlink()
        except OSError as error:
            raise BadInputError(f"{path}: cannot write the recording: {error.strerror}") from None

    def close(self, world: World) -> None:
        write_tape(self._path, self.tape(world))
