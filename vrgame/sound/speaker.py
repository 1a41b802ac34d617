"""`Speaker`: loads the sounds into a device, and plays each frame's `Soundscape` on it."""

from collections.abc import Sequence

import numpy as np

from vrgame.content import settings
from vrgame.content.music.repertoire import Piece
from vrgame.content.sounds.bank import Clip
from vrgame.content.sounds.recipe import Group
from vrgame.frame.sound import CUE, ONCE, Anchor, Flight, Path, Room, Sound, Soundscape
from vrgame.maths.pose import Pose
from vrgame.maths.vector import FORWARD, ZERO, sub
from vrgame.sound import openal, playlist, steering, voices
from vrgame.sound.acoustics import SPEED_OF_SOUND
from vrgame.sound.device import Device
from vrgame.sound.ducking import Ducking
from vrgame.sound.music import MusicPlayer
from vrgame.sound.rooms import Rooms
from vrgame.sound.speech import SpeechPlayer

MONO_GAIN = 0.6
"""In stereo the ears share a sound. In mono each would have all of it."""
MUSIC_ROOM = 0.5
"""Music that is turned up past half lowers the whole mix at this rate, to keep its headroom."""


class Speaker:
    """It owns the device that it is given."""

    def __init__(
        self, device: Device, clips: dict[str, Clip], pieces: Sequence[Piece] = ()
    ) -> None:
        self._device, al = device, openal.library()
        # The voice limit must know each gain, so distance is reckoned there and not by OpenAL.
        al.alDistanceModel(openal.NONE)
        al.alSpeedOfSound(SPEED_OF_SOUND)
        self._playlist, self._rooms, self._ducking = playlist.upload(clips), Rooms(), Ducking()
        self._voices = np.zeros(voices.SOURCES, voices.VOICE)
        self._voices["source"] = openal.generate(al.alGenSources, voices.SOURCES)
        for source in self._voices["source"].tolist():
            al.alSourcef(source, openal.ROLLOFF_FACTOR, 0.0)
            al.alSourcef(source, openal.MAX_GAIN, playlist.MOST_RAISED)
        (low_pass,) = openal.generate(al.alGenFilters, 1).tolist()
        al.alFilteri(low_pass, openal.FILTER_TYPE, openal.FILTER_LOWPASS)
        self._desk = np.zeros(1, steering.DESK)
        self._desk[["outside", "all", "filter", "room"]] = 1.0, 1.0, low_pass, self._rooms.slot
        self._music = MusicPlayer(device, pieces)
        self._speech = SpeechPlayer(clips[Sound.RADIO.recipe])
        self._no_cues = np.zeros(0, CUE)
        self._latest = Flight(self._no_cues, ZERO, Pose(), ZERO, Room.OPEN)
        self.apply(settings.Sound())
        self.play(Soundscape(), Pose(), 0.0)

    def apply(self, chosen: settings.Sound) -> None:
        self._settings = chosen
        # Squared, so that equal steps of a setting sound about equal.
        master = chosen.volume**2 * (MONO_GAIN if chosen.mono else 1.0)
        self._desk["master"] = master / (1 + MUSIC_ROOM * max(chosen.music**2 - 0.25, 0.0))
        self._music_gain = chosen.music**2 if chosen.volume else 0.0
        self._desk["volumes"] = [getattr(chosen, group.name.lower()) ** 2 for group in Group]

    def play(self, heard: Soundscape, seat_from_head: Pose, seconds: float) -> None:
        """`seconds` is the time since the last frame."""
        self._speech.play(heard.speech, self._settings.speech**2, seconds)
        self._ducking.follow(self._speech.speaking, seconds)
        self._music.play(heard.music, self._music_gain * self._ducking.music, seconds)
        flight = heard.flight or self._latest
        cues = flight.cues if heard.flight else self._no_cues
        if heard.menu is not None:
            chosen = (heard.menu, Anchor.MENU, ONCE, FORWARD, ZERO, 1.0, 1.0, Path.AIR, 0.0)
            cues = np.append(cues, np.array([chosen], CUE))
        shift, self._latest = sub(self._latest.origin, flight.origin), flight
        seat = flight.local_from_seat
        self._rooms.enter(flight.room, seconds)
        steering.advance(
            self._desk,
            self._voices,
            self._playlist,
            cues,
            seat_from_head.position,
            seat_from_head.orientation,
            seat.position,
            seat.orientation,
            flight.velocity,
            shift,
            seconds,
            self._ducking.effects,
            heard.flight is not None,
        )

    def close(self) -> None:
        self._music.close()
        self._device.close()
