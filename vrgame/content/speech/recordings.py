"""Finds each voice's recordings, and keeps them in the cache as they are heard."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from vrgame.content.sounds.files import read_recording
from vrgame.content.sounds.sources import is_recording
from vrgame.content.speech.lines import name_of
from vrgame.content.speech.topics import Channel
from vrgame.content.speech.treatment import treat
from vrgame.content.store import Arrays, stored
from vrgame.errors import BadInputError

LONGEST = 15.0
"""Seconds."""
MOST = 500
"""Recordings in one voice."""

Takes = dict[str, NDArray[np.int16]]
"""By `name_of` their text."""


def recordings_in(within: Iterable[Path]) -> dict[str, dict[str, Path]]:
    """By voice and then by name. Of two folders the later wins."""
    found: dict[str, dict[str, Path]] = {}
    for folder in within:
        for path in sorted(folder.glob("*/[!.]*"), key=str):
            if is_recording(path) and path.is_file():
                found.setdefault(name_of(path.parent.name), {})[name_of(path.stem)] = path
    return found


def load_takes(files: dict[str, Path], channel: Channel) -> Takes:
    """One voice's recordings, ready to play."""
    if len(files) > MOST:
        folder = list(files.values())[-1].parent
        raise BadInputError(f"{folder}: {len(files)} recordings in a voice; the limit is {MOST}")
    stats = ((path, path.stat()) for path in files.values())
    versions = tuple((path, stat.st_size, stat.st_mtime_ns) for path, stat in stats)
    return dict(zip(files, _load(versions, channel), strict=True))


@lru_cache(16)
def _load(versions: tuple[tuple[Path, int, int], ...], channel: Channel) -> list[NDArray[np.int16]]:
    def build() -> Arrays:
        takes = [treat(read_recording(path, LONGEST), channel) for path, _, _ in versions]
        return {"samples": np.concatenate(takes), "ends": np.cumsum([len(t) for t in takes])}

    arrays = stored("speech", __name__, repr((versions, channel)).encode(), build)
    return np.split(arrays["samples"], arrays["ends"][:-1])
