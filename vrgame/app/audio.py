"""The game's sound, from ticks to the device. Only commands that are listened to import this."""

import sys
from collections.abc import Callable
from contextlib import suppress

from vrgame.app.sortie import Sortie
from vrgame.content import settings, sounds
from vrgame.errors import UnavailableError
from vrgame.frame.moment import Moment
from vrgame.frame.sound import Sound, Soundscape
from vrgame.maths.pose import Pose
from vrgame.present.sounds.soundtrack import Soundtrack
from vrgame.sound.device import Device, Loopback, open_device
from vrgame.sound.speaker import Speaker


class Audio:
    def __init__(self, output: Callable[[bool], Device] = open_device) -> None:
        """`output` opens the device, and is told whether it is sure to be headphones."""
        self._output = output
        self._opened = False
        self._settings = settings.Sound()
        self._speaker: Speaker | None = None
        self._soundtrack: Soundtrack | None = None

    def open(self, headphones: bool) -> None:
        """Only the first call does anything. With no device, all the rest does nothing."""
        if not self._opened:
            self._opened, clips = True, sounds.prepare()
            try:
                self._speaker = Speaker(self._output(headphones), clips)
                self._speaker.apply(self._settings)
            except UnavailableError as error:
                print(f"Playing without sound: {error}.", file=sys.stderr)

    def apply(self, chosen: settings.Sound) -> None:
        self._settings = chosen
        if self._speaker:
            self._speaker.apply(chosen)

    def follow(self, sortie: Sortie) -> None:
        if self._speaker:
            session = sortie.session
            self._soundtrack = Soundtrack(session.world.fleet, session.tally.origin, session.latest)
            sortie.on_tick = self._soundtrack.notice

    def play(
        self, moment: Moment | None, menu: Sound | None, head: Pose, seconds: float
    ) -> Soundscape:
        """Gather and play one frame, `seconds` after the last. There is no `moment` in a pause."""
        flight = self._soundtrack.flight(moment) if self._soundtrack and moment else None
        heard = Soundscape(flight, menu)
        if self._speaker:
            self._speaker.play(heard, head, seconds)
        return heard

    def close(self) -> None:
        if self._speaker:
            self._speaker.close()


def warm_up(sortie: Sortie) -> None:
    """Fill the cache with the sounds and their kernels, touching no device."""
    clips, session = sounds.prepare(), sortie.session
    Soundtrack(session.world.fleet, session.tally.origin, session.latest)
    with suppress(UnavailableError):
        Speaker(Loopback(), clips).close()
