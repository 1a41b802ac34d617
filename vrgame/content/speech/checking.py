"""`vrgame check` of a voice's file, of the timing, or of a line's recording."""

from pathlib import Path

from vrgame.content import reading
from vrgame.content.sounds.files import read_recording
from vrgame.content.sounds.sources import is_recording
from vrgame.content.speech.lines import FOLDER, TIMING, Voice, load_timing, name_of
from vrgame.content.speech.recordings import LONGEST


def is_speech(path: Path) -> bool:
    """The game knows it by its folder. A recording lies one deeper, in its voice's."""
    folder = path.absolute().parent
    folder = folder.parent if is_recording(path) else folder
    return folder.name.lower() == FOLDER.name


def check_speech(path: Path) -> None:
    if is_recording(path):
        read_recording(path, LONGEST)
    elif name_of(path.stem) == TIMING:
        load_timing(path)
    else:
        reading.read(path, Voice)
