"""`vrgame sounds`: writes the game's sounds as files, to be heard and looked at."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from vrgame import folders
from vrgame.content.fields import Shelf
from vrgame.content.library import files_on
from vrgame.content.music.repertoire import load_piece
from vrgame.content.sounds.bank import load_clip
from vrgame.content.sounds.signals import FULL_SCALE, SAMPLE_RATE
from vrgame.content.sounds.sources import Source, sources
from vrgame.content.sounds.spectrogram import contact_sheet, draw
from vrgame.errors import BadInputError, unknown

Renders = Iterator[tuple[str, NDArray[np.int16]]]
"""Samples, each with the name under which a mod would supply them."""

THUMBNAIL = 360, 220
ACROSS = 4


def write_sounds(names: tuple[str, ...], folder: Path, pictures: bool) -> int:
    """No names means all. Returns how many recordings were written."""
    known: dict[str, Callable[[], Renders]]
    known = {name: partial(_takes, name, source) for name, source in sources().items()}
    known |= {f"music/{name}": partial(_piece, name) for name in files_on(Shelf.MUSIC)}
    chosen = dict.fromkeys(name.strip().lower() for name in names) or known
    for name in chosen:
        if name not in known:
            raise BadInputError(unknown("sound", name, known))
    try:
        for name in chosen:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInputError(f"{folder}: cannot be made a folder: {error.strerror}") from None
    count, thumbnails = 0, []
    for name in chosen:
        for title, samples in known[name]():
            count += 1
            with folders.output(folder / f"{title}.wav") as file:
                soundfile.write(file, samples, SAMPLE_RATE, format="WAV")
            if pictures:
                with folders.output(folder / f"{title}.png") as file:
                    draw(samples, title).save(file, "PNG", compress_level=1)
                if title == name:
                    thumbnails.append(draw(samples, title, THUMBNAIL))
    if thumbnails:
        with folders.output(folder / "sheet.jpg") as file:
            contact_sheet(thumbnails, min(ACROSS, len(thumbnails))).save(file, "JPEG")
    return count


def _takes(name: str, source: Source) -> Renders:
    clip = load_clip(name, source)
    for stem, takes in ((name, clip.samples), (f"{name}-far", clip.distant)):
        for number, take in enumerate(takes, 1):
            yield (f"{stem}-{number}" if number > 1 else stem), take


def _piece(name: str) -> Renders:
    piece = load_piece(name)
    samples = soxr.resample(piece.whole(), piece.rate, SAMPLE_RATE)
    yield f"music/{name}", (samples.clip(-1, 1) * FULL_SCALE).astype(np.int16)
