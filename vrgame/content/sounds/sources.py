"""Finds the files that make each sound: its recipe, and any recordings that a mod gives for it."""

import re
from pathlib import Path
from typing import NamedTuple

from vrgame import folders
from vrgame.content.fields import Shelf
from vrgame.content.sounds.recipe import MAX_VARIANTS
from vrgame.errors import BadInputError, unknown

RECORDINGS = (".wav", ".ogg", ".oga", ".flac")
UNREAD = (".aac", ".aif", ".aiff", ".m4a", ".mp3", ".opus", ".wma")
"""Sound files too, which it would be unkind to pass over in silence."""


class Source(NamedTuple):
    recipe: Path
    near: tuple[Path, ...] = ()
    """Recordings that replace the recipe's takes."""
    far: tuple[Path, ...] = ()
    """And those of its distant version."""


class Slot(NamedTuple):
    """What a file's name says that it is."""

    name: str
    far: bool
    take: int


def is_recording(path: Path) -> bool:
    return path.suffix.lower() in (*RECORDINGS, *UNREAD)


def shipped() -> dict[str, Source]:
    folder = folders.SHIPPED / Shelf.SOUND.value
    return {path.stem: Source(path) for path in sorted(folder.glob("*.toml"))}


def sources() -> dict[str, Source]:
    """Every sound by name. Of two mods, the later in the alphabet wins."""
    found = shipped()
    for mod in sorted((folders.home() / "mods").glob("*")):
        found = laid_over(found, sorted((mod / Shelf.SOUND.value).glob("*")))
    return found


def laid_over(found: dict[str, Source], files: list[Path]) -> dict[str, Source]:
    """The sounds after one mod's files have replaced theirs."""
    slots: dict[Slot, Path] = {}
    for path in files:
        if not path.name.startswith(".") and (is_recording(path) or _is_recipe(path)):
            slot = slot_of(path, found)
            if slots.setdefault(slot, path) != path:
                raise BadInputError(f"{path}: {slots[slot].name} is the same sound; keep one")
    found = dict(found)
    for name in {slot.name for slot in slots}:
        given = [(slot.far, slots[slot]) for slot in sorted(slots) if slot.name == name]
        near = tuple(path for far, path in given if not far)
        far = tuple(path for far, path in given if far)
        for takes in (near, far):
            if len(takes) > MAX_VARIANTS:
                raise BadInputError(f"{takes[-1]}: passes the limit of {MAX_VARIANTS} variants")
        if recipe := next(filter(_is_recipe, near), None):
            if rival := next(filter(is_recording, near), None):
                raise BadInputError(f"{rival}: {recipe.name} is the same sound; keep one")
            found[name] = Source(recipe, far=far)
        else:
            found[name] = Source(found[name].recipe, near or found[name].near, far)
    return found


def slot_of(path: Path, known: dict[str, Source]) -> Slot:
    if path.suffix.lower() in UNREAD:
        raise BadInputError(f"{path}: {path.suffix} is not read; save it as WAV, Ogg or FLAC")
    name, far, take = re.sub(r"[\s_-]+", "-", path.stem.strip().lower()), False, 1
    if is_recording(path) and (parts := re.fullmatch(r"(.+?)(-far)?-?([0-9]{1,4})?", name)):
        name, far, take = parts[1], bool(parts[2]), int(parts[3] or 1)
    if name not in known:
        raise BadInputError(f"{path}: {unknown('sound', name, known)}")
    return Slot(name, far, take)


def _is_recipe(path: Path) -> bool:
    return path.suffix.lower() == ".toml"
