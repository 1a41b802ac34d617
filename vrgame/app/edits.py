"""Tells of files that are saved while the game runs. The system does the watching."""

import sys
from collections import deque
from pathlib import Path
from threading import Event, Thread

from vrgame import folders

WATCHED = ("shaders", "assets", "levels")
"""Of the game's own folders; and all of the user's."""


class Edits:
    def __init__(self) -> None:
        self.saved: deque[set[Path]] = deque()
        self.watching = Event()
        self._stop = Event()
        self._thread = Thread(target=self._watch, name="edits", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stop.set()
        self._thread.join()

    def _watch(self) -> None:
        import watchfiles  # slow to import, and not needed for the first frame

        try:
            folders.home().mkdir(parents=True, exist_ok=True)
            roots = [*(folders.SHIPPED / name for name in WATCHED), folders.home().absolute()]
            for changes in watchfiles.watch(
                *roots, stop_event=self._stop, step=100, rust_timeout=500, yield_on_timeout=True
            ):
                self.watching.set()
                if changes:
                    self.saved.append({Path(path) for _, path in changes})
        except (OSError, RuntimeError) as error:
            print(f"Edited files will not be read until a restart: {error}", file=sys.stderr)
