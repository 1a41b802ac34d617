"""Every piece on the shelf, rendered into the cache and read from there a cell at a time."""

import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile
from numpy.typing import NDArray

from vrgame import folders
from vrgame.content import reading
from vrgame.content.fields import Shelf
from vrgame.content.library import files_on, find
from vrgame.content.music.mastering import master
from vrgame.content.music.mood import Mood
from vrgame.content.music.performance import Cell, perform, splice
from vrgame.content.music.score import MAX_SECONDS, Score
from vrgame.content.music.timbre import RATE
from vrgame.content.sounds.files import read_recording
from vrgame.content.sounds.signals import FULL_SCALE, SAMPLE_RATE
from vrgame.content.sounds.sources import RECORDINGS, is_recording
from vrgame.content.store import Arrays, stored, stored_path
from vrgame.errors import BadInputError
from vrgame.maths.kernels import Table

CELL = np.dtype(
    [
        ("start", "i8"),  # this and the next are samples of the piece's file
        ("count", "i8"),
        ("seconds", "f8"),  # until the next cell starts
        ("entry", "?"),  # it opens a section that may be entered from another mood
        ("cadence", "?"),  # it ends a phrase
    ]
)


class Piece(NamedTuple):
    name: str
    mood: Mood
    rate: int
    cells: Table
    """In the order of playing."""
    file: Path

    def read(self, cell: int) -> NDArray[np.int16]:
        """Rows of left and right."""
        start, count = self.cells[cell][["start", "count"]].item()
        with suppress(soundfile.LibsndfileError):
            return np.asarray(soundfile.read(self.file, count, start, dtype="int16")[0])
        self.file.unlink(missing_ok=True)
        raise OSError(f"{self.file} cannot be read, and will be rendered again at the next start")

    def whole(self) -> NDArray[np.float32]:
        """Played once through, as rows of left and right, with full scale at 1."""
        seconds, counts = self.cells["seconds"], self.cells["count"]
        starts = np.round((np.cumsum(seconds) - seconds) * self.rate).astype(int)
        mix = np.zeros((max(starts + counts), 2), np.float32)
        for cell, (start, count) in enumerate(zip(starts, counts, strict=True)):
            mix[start : start + count] += self.read(cell) / np.float32(FULL_SCALE)
        return mix


def prepare() -> list[Piece]:
    """In the order of their names. Whatever the cache lacks is rendered now."""
    for path in filter(is_recording, folders.home().glob(f"mods/*/{Shelf.MUSIC.value}/[!.]*")):
        _require_tempo(path)
    return [load_piece(name) for name in sorted(files_on(Shelf.MUSIC))]


def load_piece(name: str) -> Piece:
    path = find(Shelf.MUSIC, name)
    key = "music", __name__, _inputs(path)
    file = stored_path(*key).with_suffix(".flac")
    if not file.exists():
        stored_path(*key).unlink(missing_ok=True)
    arrays = stored(*key, lambda: _render(path, file))
    return Piece(name, Mood(int(arrays["mood"])), int(arrays["rate"]), arrays["cells"], file)


def check_piece(path: Path) -> None:
    """A score, or a recording that goes with one."""
    if is_recording(path):
        _require_tempo(path)
        read_recording(path, MAX_SECONDS, stereo=True)
    elif not reading.read(path, Score).section:
        _recording_for(path)


def _require_tempo(recording: Path) -> None:
    if not (score := recording.with_suffix(".toml")).exists():
        raise BadInputError(f"{recording}: needs {score.name} beside it, with its mood and tempo")
    if reading.read(score, Score).section:
        raise BadInputError(f"{recording}: is not played, since {score.name} has sections")


def _inputs(path: Path) -> bytes:
    """Parsing would slow a warm start, so any instrument whose name is in the text counts."""
    text = reading.read_text(path)
    named = [file for name, file in files_on(Shelf.INSTRUMENT).items() if name in text.lower()]
    recordings = [(file.stat().st_size, file.stat().st_mtime_ns) for file in _beside(path)]
    return repr((path.stem, text, [reading.read_text(f) for f in named], recordings)).encode()


def _beside(path: Path) -> list[Path]:
    alike = (file for file in sorted(path.parent.iterdir()) if file.stem == path.stem)
    return [file for file in alike if file.suffix.lower() in RECORDINGS and file.is_file()]


def _recording_for(path: Path) -> NDArray[np.int16]:
    if not (files := _beside(path)):
        raise BadInputError(f"{path}: needs a [[section]], or {path.stem}.wav, .ogg or .flac by it")
    return read_recording(files[0], MAX_SECONDS, stereo=True)


def _render(path: Path, file: Path) -> Arrays:
    score = reading.read(path, Score)
    if score.section:
        rate, cells = RATE, list(perform(score, zlib.crc32(path.stem.encode())))
    else:
        rate, cells = SAMPLE_RATE, list(splice(score, _recording_for(path), SAMPLE_RATE))
    file.parent.mkdir(parents=True, exist_ok=True)
    with (
        folders.replacing(file) as draft,
        soundfile.SoundFile(draft, "w", rate, 2, "PCM_16", format="FLAC", compression_level=0) as f,
    ):
        for samples in master(score, cells, rate):
            f.write(samples)
    return {"mood": np.array(score.mood), "rate": np.array(rate), "cells": _index(score, cells)}


def _index(score: Score, cells: list[Cell]) -> Table:
    sections: dict[int, list[tuple[int, int, float, bool, bool]]] = {}
    start = 0
    for cell, following in zip(cells, [*cells[1:], cells[0]], strict=True):
        entry = cell.bar == 0 and (not score.section or score.section[cell.section].entry)
        cadence = following.bar % score.phrase == 0
        row = start, cell.samples.shape[1], cell.bars * score.bar, entry, cadence
        sections.setdefault(cell.section, []).append(row)
        start += cell.samples.shape[1]
    names = [section.name for section in score.section]
    order = [names.index(name) for name in score.form] or list(sections)
    return np.array([row for section in order for row in sections[section]], CELL)
