"""Runs Monado in a network of its own, with a door for the wearer.

Monado's remote driver listens on every interface and asks for no password. So the service gets a
network namespace that has only loopback, and a doorman inside it hands each caller at a Unix
socket a connection to the driver:

    python -m lab.isolation DOOR PROGRAM [ARGUMENT...]
"""

import ctypes
import fcntl
import os
import signal
import socket
import struct
import sys
from pathlib import Path
from typing import NoReturn

from lab.waiting import wait_for

PORT = 4242

_NEW_USER, _NEW_NETWORK = 0x1000_0000, 0x4000_0000
_SET_INTERFACE_FLAGS, _UP = 0x8914, 1
_SET_PARENT_DEATH_SIGNAL = 1


def knock(door: str) -> socket.socket:
    """A connection to the remote driver behind `door`."""
    with socket.socket(socket.AF_UNIX) as caller:
        caller.connect(door)
        return socket.socket(fileno=socket.recv_fds(caller, 1, 1)[1][0])


def _leave_the_network(libc: ctypes.CDLL) -> None:
    user, group = os.geteuid(), os.getegid()
    if libc.unshare(_NEW_NETWORK | (_NEW_USER if user else 0)):
        sys.exit(
            f"The lab keeps Monado off the network, and may not make a network namespace here"
            f" ({os.strerror(ctypes.get_errno())}). Run it as root, or allow user namespaces."
        )
    if user:
        Path("/proc/self/setgroups").write_text("deny")
        Path("/proc/self/uid_map").write_text(f"{user} {user} 1")
        Path("/proc/self/gid_map").write_text(f"{group} {group} 1")
    with socket.socket() as probe:
        fcntl.ioctl(probe, _SET_INTERFACE_FLAGS, struct.pack("16sh22x", b"lo", _UP))


def _let_one_in(door: socket.socket) -> None:
    with door.accept()[0] as caller, socket.socket() as driver:
        wait_for(lambda: driver.connect_ex(("127.0.0.1", PORT)) == 0, "Monado's remote driver")
        socket.send_fds(caller, [b"."], [driver.fileno()])


def main(door_path: str, *command: str) -> NoReturn:
    libc = ctypes.CDLL(None, use_errno=True)
    _leave_the_network(libc)
    door = socket.create_server(door_path, family=socket.AF_UNIX)
    if os.fork():
        os.execv(command[0], command)
    libc.prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)
    while True:
        _let_one_in(door)


if __name__ == "__main__":
    main(*sys.argv[1:])
