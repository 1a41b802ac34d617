"""The options that several commands share, and their limits."""

import re
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter

from vrgame.errors import BadInputError

LONGEST = 86_400
"""Seconds."""
LONGEST_HEARD = 21_600
"""Seconds. A WAV file cannot pass 4 GiB."""
WIDEST = 8192
"""Pixels."""


def _duration(_: Any, seconds: float | None) -> None:
    if seconds is not None and not 0 <= seconds <= LONGEST:
        raise ValueError(f"Give from 0 to {LONGEST} seconds.")


def _seed(_: Any, seed: int) -> None:
    if not 0 <= seed < 2**31:
        raise ValueError(f"Give from 0 to {2**31 - 1}.")


LevelName = Annotated[str, Parameter(help="A level's name, or the path of its file.")]
Seconds = Annotated[float | None, Parameter(validator=_duration, help="Of the world's time.")]
Seed = Annotated[int, Parameter(validator=_seed, help="The same seed gives the same battle.")]
Record = Annotated[Path | None, Parameter(help="Write a recording, for `vrgame replay`.")]
Script = Annotated[Path | None, Parameter(help="Play a script on the simulator.")]
Json = Annotated[bool, Parameter(negative="", help="Print one JSON object on standard output.")]
Mods = Annotated[
    tuple[str, ...],
    Parameter(name="--mod", negative="", show_default=False, help="Run a mod's Lua script."),
]
Overrides = Annotated[
    tuple[str, ...],
    Parameter(
        name="--set",
        negative="",
        show_default=False,
        help="Override a setting for this run: section.key=value.",
    ),
]


def parse_size(typed: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX]\s*([0-9]{1,9})\s*", typed)
    if not match or not all(16 <= int(side) <= WIDEST for side in match.groups()):
        raise BadInputError(
            f"--size {typed!r}: expected WIDTHxHEIGHT, each from 16 to {WIDEST}, such as 1280x720"
        )
    return int(match[1]), int(match[2])


def require_wav(path: Path, seconds: float | None) -> None:
    if path.suffix.lower() != ".wav":
        raise BadInputError(f"{path}: a sound file's name must end in .wav")
    if seconds is None or seconds > LONGEST_HEARD:
        raise BadInputError(f"{path}: can hold at most {LONGEST_HEARD} s; give fewer --seconds")
