"""What follows when a shader or a data file is saved in flight. A faulty one changes nothing."""

import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from vrgame import folders
from vrgame.app.check import check, shelf_of
from vrgame.app.display import Display
from vrgame.content.fields import Shelf
from vrgame.content.fleet import compile_fleet
from vrgame.content.language import tr
from vrgame.content.library import look_again
from vrgame.content.look import Look, read_look
from vrgame.content.models import forget_models
from vrgame.errors import BadInputError
from vrgame.gpu.programs import SHADER_SUFFIXES, ShaderError

_DATA_SUFFIXES = (".toml", ".glb", ".gltf", ".lua")
_SEEN = {Shelf.MODEL, Shelf.BODY}
_FLOWN = {Shelf.LEVEL, Shelf.SHIP, Shelf.PART}
"""A flight cannot take these in, since its world is made of them."""


class Reloader:
    def __init__(
        self, display: Display, wear: Callable[[Look], None], reread_effects: Callable[[], None]
    ) -> None:
        self._display, self._wear, self._reread_effects = display, wear, reread_effects
        self._faults: dict[object, str] = {}
        self._pending: set[Shelf | None] = set()

    @property
    def remark(self) -> tuple[str, bool]:
        """What to tell the player until it is put right, and whether it is a fault."""
        if not self._faults:
            return tr("The edit will be flown from the next Retry.") if self._pending else "", False
        fault = next(reversed(self._faults.values()))
        for folder in (folders.home().absolute(), folders.SHIPPED):
            fault = fault.replace(f"{folder}{os.sep}", "")
        return fault, True

    def take(self, paths: set[Path]) -> None:
        look_again()
        if any(path.suffix in SHADER_SUFFIXES for path in paths):
            self.attempt("shaders", self._display.renderer.reload_shaders)
        for path in sorted(filter(_is_data, paths)):
            if shelf_of(path) is Shelf.LOOK:
                self.attempt("look", lambda: self._wear(read_look()))
            elif shelf_of(path) is Shelf.EFFECT:
                self.attempt("effects", self._reread_effects)
            elif self.attempt(path, partial(_check_if_there, path)):
                self._pending.add(shelf_of(path))
        self._pending &= _SEEN | _FLOWN
        if self._pending <= _SEEN:
            self.forget_outdated()

    def forget_outdated(self) -> bool:
        """Have edited files read again by the next load, unless one is faulty."""
        if not self._pending or any(isinstance(subject, Path) for subject in self._faults):
            return False
        self._pending.clear()
        forget_models()
        compile_fleet.cache_clear()
        self._display.forget_level()
        return True

    def attempt(self, subject: object, action: Callable[[], object]) -> bool:
        self._faults.pop(subject, None)
        try:
            action()
        except (BadInputError, ShaderError) as error:
            self._faults[subject] = str(error).strip()
            print(self._faults[subject], file=sys.stderr)
            return False
        return True


def _is_data(path: Path) -> bool:
    is_draft = path.name.startswith(".")
    return path.suffix.lower() in _DATA_SUFFIXES and not is_draft and shelf_of(path) is not None


def _check_if_there(path: Path) -> None:
    if path.exists():  # Whatever a deleted file overrode comes back.
        check(path)
