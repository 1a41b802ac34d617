"""Moving the simulated head and hands, through the wire format of Monado's remote driver."""

import os
import socket
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from lab.isolation import knock
from lab.waiting import PATIENCE
from vrgame.frame.input import Handedness
from vrgame.maths.pose import Pose

DOOR_VARIABLE = "VRGAME_LAB_DOOR"

# Byte offsets in `r_remote_data`, version 3, and then in each controller's part of it.
_PACKET = 376
_HEAD = 104
_CONTROLLERS = {Handedness.LEFT: 136, Handedness.RIGHT: 256}
_ANALOGUE = {
    **{"little": 52, "ring": 56, "middle": 60, "index": 64, "thumb": 68},
    **{"trigger": 72, "handle": 76, "squeeze": 80, "stick_x": 84, "stick_y": 88},
}
_SWITCHES = {
    **{"joints": 104, "awake": 105, "a": 108, "b": 110},
    **{"trigger_touch": 113, "stick_click": 114, "stick_touch": 115},
}


class Wearer:
    """Each change is sent at once, and holds until it is changed again."""

    def __init__(self, door: str | None = None) -> None:
        """Under `python -m lab`, the door is known without being given."""
        self._socket = knock(door or os.environ[DOOR_VARIABLE])
        self._gathering = False
        self._socket.settimeout(PATIENCE)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # Monado sends its resting state and then its present one.
        with self._socket.makefile("rb") as stream:
            self._state = bytearray(stream.read(2 * _PACKET)[_PACKET:])

    def move_head(self, pose: Pose) -> None:
        self._set(_HEAD, "<7f", *pose.orientation, *pose.position)

    def move_hand(self, hand: Handedness, pose: Pose) -> None:
        self._set(_CONTROLLERS[hand], "<7f", *pose.orientation, *pose.position)

    def work(self, hand: Handedness, **controls: float) -> None:
        """Set controls by name, as in `work(Handedness.RIGHT, awake=True, trigger=1.0)`."""
        for name, value in controls.items():
            if name in _SWITCHES:
                self._set(_CONTROLLERS[hand] + _SWITCHES[name], "<?", value)
            else:
                self._set(_CONTROLLERS[hand] + _ANALOGUE[name], "<f", value)

    @contextmanager
    def at_once(self) -> Iterator[None]:
        """The changes made in the block are sent together, so that no frame sees half of them."""
        self._gathering = True
        try:
            yield
        finally:
            self._gathering = False
        self._socket.sendall(self._state)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._socket.close()

    def _set(self, offset: int, layout: str, *values: float) -> None:
        struct.pack_into(layout, self._state, offset, *values)
        if not self._gathering:
            self._socket.sendall(self._state)
