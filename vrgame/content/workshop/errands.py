"""The slow work on blueprints' files, in a form that another process can be given."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import psutil

from vrgame.content.workshop.blueprints import (
    Blueprint,
    own_folder,
    read_cover,
    save_blueprint,
    write_blueprint,
)
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.portraits import thumbnail
from vrgame.errors import BadInputError


class Listed(NamedTuple):
    path: Path
    is_own: bool
    title: str
    about: str = ""
    parts: int = 0
    thumbnail: bytes = b""
    fault: str = ""


def make_way() -> None:
    """For the game's own process, if there are too few cores for both."""
    psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 19))


def listed(path: Path) -> Listed:
    is_own = path.parent == own_folder()
    try:
        cover = read_cover(path)
    except BadInputError as error:
        return Listed(path, is_own, path.stem, fault=str(error))
    return Listed(path, is_own, cover.title, cover.about, len(cover.parts), cover.thumbnail)


def keep(blueprint: Blueprint, over: Path | None) -> Path:
    pictured = replace(blueprint, thumbnail=thumbnail(load_catalogue(), blueprint.design))
    if not over:
        return save_blueprint(pictured)
    write_blueprint(over, pictured)
    return over
