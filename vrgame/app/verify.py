"""`vrgame replay`: runs a recording again, and reports on it as `run` does."""

from pathlib import Path

from vrgame.app.tally import Report, Tally
from vrgame.content.settings import Settings
from vrgame.replay.playback import recorded_level, replay
from vrgame.replay.tape import read_tape


def verify(path: Path, settings: Settings) -> Report:
    tally = Tally(recorded_level(path, read_tape(path)), settings.space.chunk_size)
    world = replay(path, tally.notice)
    return tally.report(world.snapshot(), world.state_hash()) | {"verified": True}
