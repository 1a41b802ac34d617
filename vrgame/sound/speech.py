"""Plays the line that is being said: the radio in the helmet, the ship from the dashboard."""

import numpy as np
from numpy.typing import NDArray

from vrgame.content.sounds.bank import Clip
from vrgame.content.sounds.signals import SAMPLE_RATE
from vrgame.content.speech.topics import Channel
from vrgame.frame.speech import Line, Speech
from vrgame.sound import openal

PLACES = {Channel.RADIO: (0.0, 0.0, -1.0), Channel.CABIN: (0.0, -0.3, -0.7)}
"""The radio's is from the head, and turns with it. The other is in the seat's space."""
PRESENCE = 1.2
"""The gain that makes up for what the ears' own filters take from a voice ahead."""
FADE = 0.06
"""Seconds in which a line that is cut off dies away, and one that is taken up again comes in."""
PROMPT = 0.3
"""A line that is no more seconds old than this is played from its start."""


class _Mouth:
    """A source with a buffer of its own."""

    def __init__(self) -> None:
        self._al = openal.library()
        (self._source,) = openal.generate(self._al.alGenSources, 1).tolist()
        (self._buffer,) = openal.generate(self._al.alGenBuffers, 1).tolist()
        self._al.alSourcef(self._source, openal.MAX_GAIN, PRESENCE)
        self._al.alSourcef(self._source, openal.ROLLOFF_FACTOR, 0.0)
        self.level = self._gain = 0.0

    def start(
        self, samples: NDArray[np.int16], channel: Channel, level: float, gain: float
    ) -> None:
        al, source = self._al, self._source
        al.alSourceStop(source)
        al.alSourcei(source, openal.BUFFER, 0)
        address, size = samples.ctypes.data, samples.nbytes
        al.alBufferData(self._buffer, openal.FORMAT_MONO16, address, size, SAMPLE_RATE)
        al.alSourcei(source, openal.BUFFER, self._buffer)
        al.alSourcei(source, openal.SOURCE_RELATIVE, channel is Channel.RADIO)
        al.alSource3f(source, openal.POSITION, *PLACES[channel])
        self.level = level
        self.ease(0.0, gain)
        al.alSourcePlay(source)

    def ease(self, step: float, gain: float) -> None:
        self.level = min(max(self.level + step, 0.0), 1.0)
        if self._gain != self.level * gain or not step:
            self._gain = self.level * gain
            self._al.alSourcef(self._source, openal.GAIN, PRESENCE * self._gain)


class SpeechPlayer:
    """It follows each frame's `Speech`, so a pause and an interruption are the same to it."""

    def __init__(self, squelch: Clip) -> None:
        """`squelch` stands in for a line on the radio that has no recording."""
        self._squelches = (squelch.samples * squelch.traits["gain"]).astype(np.int16)
        self._mouth, self._fading = _Mouth(), _Mouth()
        self._line: Line | None = None
        self.speaking = False

    def play(self, speech: Speech | None, gain: float, seconds: float) -> None:
        if (speech and speech.line) is not self._line:
            self._change(speech, gain)
        elif self._line:
            self._mouth.ease(seconds / FADE, gain)
        if self._fading.level:
            self._fading.ease(-seconds / FADE, gain)

    def _change(self, speech: Speech | None, gain: float) -> None:
        if self._line:
            self._mouth, self._fading = self._fading, self._mouth
        self._line, self.speaking = speech.line if speech else None, False
        if speech is None:
            return
        line, late = speech.line, speech.seconds > PROMPT
        if line.samples is not None:
            rest = line.samples[late * round(speech.seconds * SAMPLE_RATE) :]
            self._mouth.start(rest, line.channel, float(not late), gain)
            self.speaking = gain > 0
        elif line.channel is Channel.RADIO and not late:
            squelch = self._squelches[len(line.text) % len(self._squelches)]
            self._mouth.start(squelch, line.channel, 1.0, gain)
