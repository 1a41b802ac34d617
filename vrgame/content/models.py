"""Gives the model of a name, building its recipe or glTF file only if the cache lacks it."""

import re
from functools import cache
from pathlib import Path

import numpy as np

from vrgame.content import reading
from vrgame.content.fields import Shelf
from vrgame.content.library import files_on, find, is_gltf
from vrgame.content.mesh import Detail, Model, Piece
from vrgame.content.modelling.book import PALETTE, Book
from vrgame.content.store import Arrays, stored

_BUILDER = "vrgame.content.modelling.build"
_GLTF_BUILDER = "vrgame.content.gltf.build"
_QUOTED = re.compile(r"""(?=["']\s*([^"'\n]+?)\s*["'])""")


def load_model(name: str) -> Model:
    return _load(find(Shelf.MODEL, name), tuple(files_on(Shelf.MODEL).items()))


def forget_models() -> None:
    _load.cache_clear()


def check_model(path: Path) -> None:
    """Check a recipe and all that it uses, or a glTF file, without building anything."""
    if is_gltf(path):
        from vrgame.content.gltf import build, document

        build.check(document.Document(path))
    else:
        Book(path)


@cache
def _load(path: Path, shelf: tuple[tuple[str, Path], ...]) -> Model:
    if is_gltf(path):
        from vrgame.content.gltf.document import Document

        builder, inputs = _GLTF_BUILDER, Document(path).digest
    else:
        builder, inputs = _BUILDER, _sources(path, dict(shelf))
    arrays = stored(f"model-{path.stem}", builder, inputs, lambda: _arrays(_build(path)))
    points = np.split(arrays["points"], arrays["ends"][:, 0])[:-1]
    planes = np.split(arrays["planes"], arrays["ends"][:, 1])[:-1]
    pieces = tuple(map(Piece, points, planes))
    solid, *coarser = np.split(arrays["solids"], arrays["starts"])
    details = tuple(map(Detail, coarser, arrays["errors"].tolist()))
    return Model(arrays["vertices"], solid, arrays["glass"], pieces, details)


def _sources(path: Path, shelf: dict[str, Path]) -> bytes:
    """The text of every recipe that `path` might use. Parsing them would cost more than loading."""
    texts: dict[Path, str] = {}
    waiting = [shelf[PALETTE], path]
    while waiting:
        if (source := waiting.pop()) not in texts:
            texts[source] = reading.read_text(source)
            quoted = set(_QUOTED.findall(texts[source].lower()))
            named = [shelf[name] for name in sorted(quoted & shelf.keys())]
            waiting += [each for each in named if not is_gltf(each)]
    return "\0".join(texts.values()).encode()


def _build(path: Path) -> Model:
    """The builders are slow to import, and seldom needed."""
    if is_gltf(path):
        from vrgame.content.gltf import build, document

        return build.build_model(document.Document(path))
    book = Book(path)
    from vrgame.content.modelling.build import build_model

    return build_model(book)


def _arrays(model: Model) -> Arrays:
    sizes = [(len(piece.points), len(piece.planes)) for piece in model.pieces]
    solids = [model.solid, *(detail.solid for detail in model.coarser)]
    return {
        "vertices": model.vertices,
        "solids": np.concatenate(solids),
        "starts": np.cumsum([len(solid) for solid in solids])[:-1],
        "errors": np.array([detail.error for detail in model.coarser]),
        "glass": model.glass,
        "points": np.concatenate([np.zeros((0, 3)), *(piece.points for piece in model.pieces)]),
        "planes": np.concatenate([np.zeros((0, 4)), *(piece.planes for piece in model.pieces)]),
        "ends": np.array(sizes, np.int64).reshape(-1, 2).cumsum(axis=0),
    }
