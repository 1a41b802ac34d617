"""All that can be said, by the game and by the user's mods."""

import numpy as np
from numpy.typing import NDArray

from vrgame.content.speech.lines import Voice, load_voices, name_of, speech_folders
from vrgame.content.speech.recordings import load_takes, recordings_in
from vrgame.content.speech.topics import Channel, Topic


class Repertoire:
    """Making one reads every recording, so that nothing is decoded in flight."""

    def __init__(self) -> None:
        folders = speech_folders()
        files = recordings_in(folders)
        self.voices = dict.fromkeys(files, Voice(1)) | load_voices(folders)
        self._takes = {name: load_takes(files[name], self.voices[name].channel) for name in files}

    def texts(self, voice: str, topic: Topic) -> tuple[str, ...]:
        return self.voices[voice].lines.get(topic.key, ())

    def recording(self, voice: str, text: str) -> tuple[Channel, NDArray[np.int16] | None]:
        return self.voices[voice].channel, self._takes.get(voice, {}).get(name_of(text))
