"""`vrgame run --sound`: flies a level with no display, and writes what the pilot would hear."""

import wave
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from vrgame import folders
from vrgame.app.audio import Audio
from vrgame.app.session import Session
from vrgame.app.sortie import Sortie
from vrgame.content import settings
from vrgame.content.sounds.signals import FULL_SCALE, SAMPLE_RATE
from vrgame.frame.snapshot import TICK
from vrgame.maths.pose import Pose
from vrgame.sound.device import Loopback


def tape(session: Session, chosen: settings.Sound, path: Path) -> None:
    """Run `session` to its end. The file appears only once it is whole."""
    with folders.output(path) as file, wave.open(file, "wb") as wav:
        wav.setparams((2, 2, SAMPLE_RATE, 0, "NONE", ""))
        for samples in listen(session, chosen):
            wav.writeframesraw((samples.clip(-1, 1) * FULL_SCALE).round().astype(np.int16).data)


def listen(session: Session, chosen: settings.Sound) -> Iterator[NDArray[np.float32]]:
    """Run `session` to its end, and give each tick's samples as rows of left and right."""
    sortie, mixer = Sortie(session), Loopback()
    with closing(Audio(lambda _: mixer)) as audio:
        audio.apply(chosen)
        audio.open(headphones=True)
        audio.follow(sortie)
        while not (session.decided or session.time_is_up):
            sortie.skip_to((session.latest.tick + 1) * TICK)
            audio.play(sortie.heard, None, Pose(), TICK)
            yield mixer.render(TICK)
