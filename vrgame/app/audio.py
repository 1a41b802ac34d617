"""The game's sound, from ticks to the device. Only commands that are listened to import this."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from vrgame.app.sortie import Sortie
from vrgame.content import settings, sounds
from vrgame.content.music import repertoire
from vrgame.errors import UnavailableError
from vrgame.frame.moment import Moment
from vrgame.frame.sound import Sound, Soundscape
from vrgame.maths.pose import Pose
from vrgame.sound.device import Device, Loopback, Wiring, open_device
from vrgame.sound.outlet import Outlet
from vrgame.sound.speaker import Speaker


class Audio:
    def __init__(self, output: Callable[[Wiring], Device] = open_device) -> None:
        """`output` opens a device."""
        self._output = output
        self._settings = settings.Sound()
        self._outlet: Outlet | None = None
        self._sortie: Sortie | None = None

    @property
    def devices(self) -> tuple[str, ...]:
        """The names of those that can be chosen."""
        return self._outlet.devices if self._outlet else ()

    def open(self, headphones: bool) -> None:
        """Only the first call does anything. `headphones` is true in a headset."""
        if not self._outlet:
            furnish = partial(Speaker, clips=sounds.Unkept(), pieces=repertoire.prepare())
            self._outlet = Outlet(self._output, furnish, self._settings, headphones)

    def apply(self, chosen: settings.Sound) -> None:
        self._settings = chosen
        if self._sortie:
            self._sortie.listen(chosen)
        if self._outlet:
            self._outlet.apply(chosen)

    def follow(self, sortie: Sortie) -> None:
        self._sortie = sortie
        sortie.listen(self._settings)

    def play(
        self, moment: Moment | None, menu: Sound | None, head: Pose, seconds: float
    ) -> Soundscape:
        """Gather and play one frame, `seconds` after the last. There is no `moment` in a pause."""
        flight = self._sortie.flight(moment) if self._sortie and moment else None
        music = self._sortie.moods.music(flying=moment is not None) if self._sortie else None
        speech = self._sortie.talk.speech if self._sortie and moment else None
        heard = Soundscape(flight, menu, music, speech)
        if self._outlet:
            self._outlet.play(heard, head, seconds)
        return heard

    def close(self) -> None:
        if self._outlet:
            self._outlet.close()


def warm_up() -> None:
    """Fill the cache with the sounds and their kernels, touching no device."""
    clips = sounds.prepare()
    with suppress(UnavailableError):
        Speaker(Loopback(), clips).close()
