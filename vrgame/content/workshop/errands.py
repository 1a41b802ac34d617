"""The slow work on blueprints' files, in a form that another process can be given."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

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
    title: str
    about: str = ""
    parts: int = 0
    thumbnail: bytes = b""
    fault: str = ""

    @property
    def is_own(self) -> bool:
        return self.path.parent == own_folder()


def listed(path: Path) -> Listed:
    try:
        cover = read_cover(path)
    except BadInputError as error:
        return Listed(path, path.stem, fault=str(error))
    return Listed(path, cover.title, cover.about, len(cover.parts), cover.thumbnail)


def keep(blueprint: Blueprint, over: Path | None) -> Path:
    pictured = replace(blueprint, thumbnail=thumbnail(load_catalogue(), blueprint.design))
    if not over:
        return save_blueprint(pictured)
    write_blueprint(over, pictured)
    return over
