"""Runs a recording again, and checks that it goes the same way."""

from collections.abc import Callable, Iterator
from pathlib import Path

from vrgame.content import reading
from vrgame.content.level import Level
from vrgame.errors import BadInputError, UnavailableError
from vrgame.frame.commands import Command
from vrgame.frame.snapshot import Snapshot
from vrgame.replay.tape import RECORDING, Reel, Tape, read_tape
from vrgame.sim.world import World


class DivergedError(UnavailableError):
    """A replay did not reach the state that was recorded."""

    def __init__(self, path: Path, tick: int, recorded: str, reached: str) -> None:
        super().__init__(
            f"{path}: the replay diverged by tick {tick} (state {reached}, recorded {recorded});"
            " it needs the release, the mods and the machine that recorded it"
        )
        self.tick = tick


def recorded_level(path: Path, tape: Tape) -> Level:
    return reading.parse(tape.level, Level, f"{path} (its level)")


def replay(path: Path | str, on_tick: Callable[[Snapshot], None] | None = None) -> World:
    """The world at the end of a recording. `on_tick` sees the snapshot after every step."""
    path = Path(path)
    tape = read_tape(path)
    world = World(recorded_level(path, tape), tape.seed)
    for commands in checked_steps(path, tape, world):
        world.step(commands)
        if on_tick:
            on_tick(world.snapshot())
    return world


def checked_steps(path: Path, tape: Tape, world: World) -> Iterator[list[Command]]:
    """The commands of each tick, with which the caller steps `world`."""
    for encoded in tape.reels:
        reel = RECORDING.decode(path, encoded, Reel)
        yield from reel.steps
        if reel.state_hash and world.state_hash() != reel.state_hash:
            raise DivergedError(path, world.tick, reel.state_hash, world.state_hash())
    if tape.reels and not reel.state_hash:
        raise BadInputError(f"{path}: the recording is cut short")
