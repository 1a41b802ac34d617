"""`MusicPlayer`: books each cell of the music with OpenAL for the very sample that it starts on.

Cells are read and booked ahead of time beside the mixer, not on the game's thread, so the music
goes on through a stalled frame or a loading screen.
"""

import math
import sys
import threading
from collections.abc import Sequence
from typing import NamedTuple

from vrgame.content.music.mood import Mood
from vrgame.content.music.repertoire import Piece
from vrgame.frame.music import Music
from vrgame.sound import openal
from vrgame.sound.device import Device, Loopback
from vrgame.sound.programme import Place, Programme

SOURCES = 8
"""For cells that are booked, sounding or dying away."""
AHEAD = 2.5
"""Seconds for which the music is always booked."""
NOTICE = 0.12
"""Seconds. A cell that starts sooner than this can be neither booked nor called off."""
ROUND = 0.5
"""Seconds between looks at the bookings."""
LOWERED = 0.4
EASE = 0.25
"""The gain in a pause, and the seconds in which it goes 63% of its way."""
NANOSECONDS = 1e9


class _Booking(NamedTuple):
    place: Place
    slot: int
    start: float
    end: float
    """When the next cell starts, by the device's clock."""


class MusicPlayer:
    def __init__(self, device: Device, pieces: Sequence[Piece]) -> None:
        self._device, self._al, self._programme = device, openal.library(), Programme(pieces)
        self._sources = openal.generate(self._al.alGenSources, SOURCES).tolist()
        self._buffers = openal.generate(self._al.alGenBuffers, SOURCES).tolist()
        for source in self._sources:
            self._al.alSourcei(source, openal.DIRECT_CHANNELS, openal.REMIX_UNMATCHED)
        self._busy_until = [0.0] * SOURCES
        self._bookings: list[_Booking] = []
        self._wanted: Mood | None = None
        self._booked: Mood | None = None
        self._gain, self._level, self._closed = 0.0, 1.0, False
        self._news = threading.Event()
        self._thread = threading.Thread(target=self._attend, name="music", daemon=True)
        if isinstance(device, Loopback):
            device.before_render = self._conduct
        else:
            self._thread.start()

    def play(self, music: Music | None, gain: float, seconds: float) -> None:
        """With no music or no gain, nothing is read or mixed."""
        wanted = music.mood if music and gain else None
        level = LOWERED if music and music.lowered else 1.0
        if level != self._level:
            left = (self._level - level) * math.exp(-seconds / EASE)
            self._level = level + left * (abs(left) > 0.005)
        if gain * self._level != self._gain:
            self._gain = gain * self._level
            for source in self._sources:
                self._al.alSourcef(source, openal.GAIN, self._gain)
        if wanted is not self._wanted:
            self._wanted = wanted
            self._news.set()

    def close(self) -> None:
        self._closed = True
        self._news.set()
        if self._thread.is_alive():
            self._thread.join()

    def _attend(self) -> None:
        while not self._closed:
            self._conduct()
            self._news.wait(None if self._wanted is None else ROUND)
            self._news.clear()

    def _conduct(self) -> None:
        wanted, bookings = self._wanted, self._bookings
        if wanted is None:
            return self._fall_silent()
        soonest = self._device.clock / NANOSECONDS + NOTICE
        for booking in bookings:
            if booking.start < soonest:
                self._programme.hear(booking.place)
        while len(bookings) > 1 and bookings[1].start < soonest:
            del bookings[0]
        while wanted is not self._booked and bookings and bookings[-1].start >= soonest:
            self._stop(bookings.pop().slot)
        self._booked = wanted
        while not bookings or bookings[-1].end < soonest + AHEAD:
            last = bookings[-1] if bookings else None
            place = self._programme.after(last.place if last else None, wanted)
            if not (place and self._book(place, max(last.end, soonest) if last else soonest)):
                break

    def _book(self, place: Place, start: float) -> bool:
        piece, cell = self._programme.cell_at(place)
        try:
            samples = piece.read(cell)
        except OSError as error:
            print(f"Playing without the piece {piece.name!r}: {error}.", file=sys.stderr)
            self._programme.drop(piece)
            self._fall_silent()
            return False
        slot = self._busy_until.index(min(self._busy_until))
        al, source, buffer = self._al, self._sources[slot], self._buffers[slot]
        self._stop(slot)
        al.alBufferData(
            buffer, openal.FORMAT_STEREO16, samples.ctypes.data, samples.nbytes, piece.rate
        )
        al.alSourcei(source, openal.BUFFER, buffer)
        al.alSourcePlayAtTimeSOFT(source, round(start * NANOSECONDS))
        self._busy_until[slot] = start + len(samples) / piece.rate
        self._bookings.append(_Booking(place, slot, start, start + piece.cells[cell]["seconds"]))
        return True

    def _stop(self, slot: int) -> None:
        self._al.alSourceStop(self._sources[slot])
        self._al.alSourcei(self._sources[slot], openal.BUFFER, openal.NONE)
        self._busy_until[slot] = 0.0

    def _fall_silent(self) -> None:
        if self._bookings:
            self._bookings.clear()
            for slot in range(SOURCES):
                self._stop(slot)
        self._booked = None
