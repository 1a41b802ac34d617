"""The files in `audio/speech/`: one for each voice, and one that says when they speak."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from vrgame import folders
from vrgame.content import reading
from vrgame.content.fields import FieldError, Format, Section, Share, Text
from vrgame.content.speech.topics import Channel, Topic
from vrgame.errors import unknown

FOLDER = Path("audio", "speech")
TIMING = "timing"
SHIP, CONTROL = "ship", "control"
"""The voice of warnings, and that of a level's speaker who has no other."""
LONGEST_NAME = 100

Seconds = Annotated[float, Meta(ge=0, le=3600)]
Words = Annotated[str, Meta(min_length=1, max_length=200)]


class Voice(Section, frozen=True):
    format: Format
    channel: Channel = Channel.RADIO
    speakers: Annotated[tuple[Text, ...], Meta(max_length=64)] = ()
    """The titles of the groups that have this voice, besides the file's own name."""
    lines: dict[str, Annotated[tuple[Words, ...], Meta(max_length=64)]] = {}  # noqa: RUF012
    model: Annotated[str, Meta(pattern=r"^([a-z]+_[A-Z]+-\w+-\w+)?$")] = ""
    """This and the rest are for making recordings."""
    pitch: Annotated[float, Meta(ge=-6, le=6)] = 0.0
    """Semitones."""
    pace: Annotated[float, Meta(ge=0.5, le=2)] = 1.0
    respell: Annotated[tuple[tuple[Words, Words], ...], Meta(max_length=256)] = ()

    def __post_init__(self) -> None:
        _require_topics("lines", self.lines)


class Rule(Section, frozen=True):
    priority: Annotated[int, Meta(ge=0, le=100)] = 0
    urgent: bool = False
    """A warning cuts in on the radio; a wingman does not wait out the quiet."""
    gap: Seconds = 0.0
    """Before the situation is spoken of again."""
    remind: Seconds = 0.0
    """A warning that has stood this long is given once more."""
    fresh: Seconds = 2.0
    """A wingman who has had to wait this long lets it go."""
    chance: Share = 1.0


class Timing(Section, frozen=True):
    format: Format
    quiet: Seconds
    """From the end of any line to the next remark."""
    repeat: Seconds
    """Before a wingman's line may be heard again."""
    lull: Seconds
    """With no fighting, before that is remarked on."""
    situations: dict[str, Rule]

    def __post_init__(self) -> None:
        _require_topics("situations", self.situations)


def speech_folders() -> list[Path]:
    """The game's own, then each mod's."""
    roots = [folders.SHIPPED, *sorted((folders.home() / "mods").glob("*"))]
    return [root / FOLDER for root in roots if (root / FOLDER).is_dir()]


def load_voices(within: Iterable[Path]) -> dict[str, Voice]:
    """A later file of a name adds its lines to the earlier's, and replaces what else it gives."""
    voices: dict[str, Voice] = {}
    for folder in within:
        for path in sorted(folder.glob("[!.]*.toml")):
            if (name := name_of(path.stem)) != TIMING:
                voices[name] = _read_over(path, voices.get(name, Voice(1)))
    return voices


def load_timing(*more: Path) -> Timing:
    """Each mod's file, and then each of `more`, changes only what it gives."""
    first, *rest = (folder / f"{TIMING}.toml" for folder in speech_folders())
    timing = reading.read(first, Timing)
    for path in (*filter(Path.exists, rest), *more):
        timing = reading.read(path, Timing, msgspec.to_builtins(timing))
    return timing


def name_of(text: str) -> str:
    """What a line's recording is called: "Got him. By the book." is `got-him-by-the-book`."""
    words = re.findall(r"[^\W_]+", re.sub("['\u2019]", "", text.lower()))
    return "-".join(words)[:LONGEST_NAME].rstrip("-")


def _read_over(path: Path, under: Voice) -> Voice:
    voice = reading.read(path, Voice, msgspec.to_builtins(under) | {"lines": {}})
    added = {key: (*under.lines.get(key, ()), *texts) for key, texts in voice.lines.items()}
    return msgspec.structs.replace(voice, lines=under.lines | added)


def _require_topics(table: str, keys: Iterable[str]) -> None:
    known = [topic.key for topic in Topic]
    for key in keys:
        if key not in known:
            raise FieldError((table, key), unknown("situation", key, known))
