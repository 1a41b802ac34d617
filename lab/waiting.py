"""Waiting on conditions, and ending the processes that the lab starts."""

import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

Found = TypeVar("Found")

PATIENCE = 120.0
"""In seconds. Only a failure waits this long, so it is ample for a busy software rasteriser."""


class LabError(Exception):
    """The lab cannot run here; the message has the cause and the cure."""


def wait_for(condition: Callable[[], Found | None], what: str) -> Found:
    """Ask until `condition` gives something true, and return that."""
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return found


@contextmanager
def running(command: list[str], **options: Any) -> Iterator["subprocess.Popen[Any]"]:
    """A process that does not outlive the block."""
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()
