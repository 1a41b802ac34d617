"""`Speaker`: loads the sounds into a device, and plays each frame's `Soundscape` on it."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from vrgame.content import settings
from vrgame.content.sounds.bank import TRAITS, Clip
from vrgame.content.sounds.synthesis import SAMPLE_RATE
from vrgame.frame.sound import CUE, ONCE, Anchor, Flight, Path, Sound, Soundscape
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.vector import FORWARD, ZERO, sub
from vrgame.sound import openal, voices
from vrgame.sound.device import Device


class Speaker:
    """It owns the device that it is given."""

    def __init__(self, device: Device, clips: dict[str, Clip]) -> None:
        self._device, self._al = device, openal.library()
        # The voice limit must know each gain, so distance is reckoned there and not by OpenAL.
        self._al.alDistanceModel(openal.NONE)
        self._al.alSpeedOfSound(voices.SPEED_OF_SOUND)
        self._sounds = self._upload(clips)
        self._voices = np.zeros(voices.SOURCES, voices.VOICE)
        self._voices["source"] = _generate(self._al.alGenSources, voices.SOURCES)
        self._axes, self._answer = np.zeros(6, np.float32), np.zeros(1, np.int32)
        self._settings = settings.Sound()
        self._no_cues = np.zeros(0, CUE)
        self._latest = Flight(self._no_cues, ZERO, Pose(), ZERO)
        self.play(Soundscape(), Pose(), 0.0)

    def apply(self, chosen: settings.Sound) -> None:
        self._settings = chosen

    def play(self, heard: Soundscape, seat_from_head: Pose, seconds: float) -> None:
        """`seconds` is the time since the last frame."""
        flight = heard.flight or self._latest
        cues = flight.cues if heard.flight else self._no_cues
        if heard.menu is not None:
            chosen = (heard.menu, Anchor.MENU, ONCE, FORWARD, ZERO, 1.0, 1.0, Path.AIR, 0.0)
            cues = np.append(cues, np.array([chosen], CUE))
        shift, self._latest = sub(self._latest.origin, flight.origin), flight
        seat = flight.local_from_seat
        # Squared, so that equal steps of the setting sound about equal.
        gain = self._settings.volume**2
        voices.listen(seat_from_head.position, seat_from_head.orientation, gain, self._axes)
        voices.advance(
            self._voices,
            self._sounds,
            cues,
            seat.position,
            seat.orientation,
            flight.velocity,
            shift,
            seconds,
            heard.flight is not None,
            self._answer,
        )

    def close(self) -> None:
        self._device.close()

    def _upload(self, clips: dict[str, Clip]) -> Table:
        sounds = np.zeros(len(Sound), voices.PLAYLIST)
        for sound in Sound:
            samples, _, traits = clips[sound.recipe]
            sounds[list(TRAITS.names or ())][sound] = traits
            buffers = _generate(self._al.alGenBuffers, len(samples))
            sounds["buffers"][sound, : len(samples)] = buffers
            for buffer, take in zip(buffers.tolist(), samples, strict=True):
                self._al.alBufferData(
                    buffer, openal.FORMAT_MONO16, take.ctypes.data, take.nbytes, SAMPLE_RATE
                )
        return sounds


def _generate(generator: Callable[[int, int], None], count: int) -> NDArray[np.uint32]:
    names = np.zeros(count, np.uint32)
    generator(count, names.ctypes.data)
    return names
