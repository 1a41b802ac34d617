"""`Outlet`: keeps a `Speaker` on the best device that there is, while devices come and go."""

import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Lock, Thread

from vrgame.content import settings
from vrgame.content.settings import Headphones
from vrgame.errors import UnavailableError
from vrgame.frame.sound import Soundscape
from vrgame.maths.pose import Pose
from vrgame.sound.device import Device, Loopback, Wiring, device_names
from vrgame.sound.speaker import Speaker

PATIENCE = 1.5
"""Seconds between one look at the devices and the next."""


class Outlet:
    """Looking for a device and opening one take long, so a thread does both."""

    def __init__(
        self,
        connect: Callable[[Wiring], Device],
        furnish: Callable[[Device], Speaker],
        chosen: settings.Sound,
        headset: bool,
    ) -> None:
        """The first device is opened here and now."""
        self.devices: tuple[str, ...] = ()
        """Their names, as last seen."""
        self.sounding = False
        self.device: Device | None = None
        self.speaker: Speaker | None = None
        self._connect, self._furnish = connect, furnish
        self._chosen, self._headset = chosen, headset
        self._applied: settings.Sound | None = None
        self._tried: tuple[Wiring, tuple[str, ...]] | None = None
        self._rewiring, self._wake, self._closing = Lock(), Event(), False
        self._thread = Thread(target=self._watch, name="sound devices", daemon=True)
        try:
            self._open(self._wiring())
        except UnavailableError as error:
            print(f"Playing without sound: {error}.", file=sys.stderr)
            try:  # Load the kernels now, so that a device that comes in flight finds them ready.
                furnish(Loopback()).close()
            except UnavailableError:
                return
        if isinstance(self.device, Loopback):
            self.apply(chosen)
        else:
            self.devices = device_names()
            self._tried = self._aim()
            self._thread.start()

    def apply(self, chosen: settings.Sound) -> None:
        self._chosen = chosen
        self._wake.set()
        if isinstance(self.device, Loopback):  # It keeps no time of its own to wait in.
            self.device.rewire(self._wiring())

    def play(self, heard: Soundscape, head: Pose, seconds: float) -> None:
        """It never waits: a frame that comes while the device is being changed is not played."""
        speaker = self.speaker
        if speaker and self._rewiring.acquire(blocking=False):
            try:
                if self._applied is not self._chosen:
                    self._applied = self._chosen
                    speaker.apply(self._chosen)
                # Sounds started on a lost device would all be heard at once on the next.
                speaker.play(heard if self.sounding else Soundscape(), head, seconds)
            finally:
                self._rewiring.release()

    def close(self) -> None:
        self._closing = True
        self._wake.set()
        if self._thread.is_alive():
            self._thread.join()
        if self.speaker:
            self.speaker.close()

    def _watch(self) -> None:
        while True:
            self._wake.wait(PATIENCE)
            self._wake.clear()
            if self._closing:
                return
            self.devices = device_names()
            aim = self._aim()
            if not self.device:
                with suppress(UnavailableError):
                    self._open(aim[0])
            elif aim != self._tried or not self.device.connected:
                self._move(self.device, aim[0])
            self._tried = aim

    def _open(self, wiring: Wiring) -> None:
        try:
            device = self._connect(wiring)
        except UnavailableError:
            if not wiring.device:
                raise
            device = self._connect(wiring._replace(device=""))
        self.speaker, self.device, self.sounding = self._furnish(device), device, True

    def _move(self, device: Device, wiring: Wiring) -> None:
        with self._rewiring:
            if not device.rewire(wiring) and wiring.device:
                device.rewire(wiring._replace(device=""))
        sounded, self.sounding = self.sounding, device.connected
        if sounded and not self.sounding:
            print("Playing without sound until a device comes back.", file=sys.stderr)

    def _aim(self) -> tuple[Wiring, tuple[str, ...]]:
        """The wiring that can be had, and which device is the default if it relies on that."""
        wiring = self._wiring()
        if wiring.device in self.devices:
            return wiring, ()
        return wiring._replace(device=""), self.devices[:1]

    def _wiring(self) -> Wiring:
        chosen = self._chosen
        if chosen.headphones is Headphones.AUTO:
            return Wiring(chosen.device, chosen.mono, self._headset or None)
        return Wiring(chosen.device, chosen.mono, chosen.headphones is Headphones.ON)
