"""Reads a recipe with all that it uses, and checks the names and limits that span files."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from vrgame.content import reading
from vrgame.content.fields import Shelf
from vrgame.content.library import files_on, find, is_gltf
from vrgame.content.modelling.recipe import Action, Material, Recipe, Shape, Shapes
from vrgame.errors import BadInputError, unknown

PALETTE = "palette"
"""The recipe whose materials every other may name."""
MAX_COPIES = 20_000
MAX_DEPTH = 8


@dataclass(frozen=True)
class Page:
    """One list of shapes, with the file whose groups and materials it may name."""

    path: Path
    key: str
    shapes: Shapes = field(compare=False)
    recipe: Recipe = field(compare=False)

    def fault(self, index: int, cause: str) -> BadInputError:
        return BadInputError(f"{self.path}: {self.key}[{index + 1}]: {cause}")


class Book:
    def __init__(self, path: Path) -> None:
        self._recipes: dict[Path, Recipe] = {}
        self._counts: dict[Page, int] = {}
        self._palette = self._open(find(Shelf.MODEL, PALETTE)).recipe.materials
        self.first = self._open(path)
        for page in self._pages():
            self._count(page, ())

    def used_by(self, page: Page, index: int) -> Page:
        name, groups = page.shapes[index].use or "", page.recipe.groups
        if name in groups:
            return Page(page.path, f"groups.{name}", groups[name], page.recipe)
        models = files_on(Shelf.MODEL)
        if name not in models:
            raise page.fault(index, unknown("group or model", name, [*groups, *models]))
        if is_gltf(models[name]):
            raise page.fault(index, f"{name!r} is a glTF model, which a recipe cannot use")
        return self._open(models[name])

    def material_of(self, page: Page, index: int) -> Material | None:
        name, known = page.shapes[index].material, self._palette | page.recipe.materials
        if name and name not in known:
            raise page.fault(index, unknown("material", name, known))
        return known[name] if name else None

    def from_palette(self, name: str) -> Material:
        """A material that the builder itself asks for. The recipe's own comes first."""
        known = self._palette | self.first.recipe.materials
        if name not in known:
            raise BadInputError(f"{self.first.path}: {unknown('material', name, known)}")
        return known[name]

    def _open(self, path: Path) -> Page:
        if path not in self._recipes:
            self._recipes[path] = reading.read(path, Recipe)
        return Page(path, "shapes", self._recipes[path].shapes, self._recipes[path])

    def _pages(self) -> Iterator[Page]:
        yield self.first
        for name, shapes in self.first.recipe.groups.items():
            yield Page(self.first.path, f"groups.{name}", shapes, self.first.recipe)

    def _count(self, page: Page, users: tuple[Page, ...]) -> int:
        """How many shapes a page makes once all are repeated, checking each on the way."""
        if page not in self._counts:
            total, tags = 0, set[str]()
            for index, shape in enumerate(page.shapes):
                self.material_of(page, index)
                _check_tag(page, index, tags)
                each = self._count_used(page, index, users) if shape.use else 1
                total += max(each, 1) * _copies(shape)
                if total > MAX_COPIES:
                    raise page.fault(index, f"more than the limit of {MAX_COPIES} shapes")
            self._counts[page] = total
        return self._counts[page]

    def _count_used(self, page: Page, index: int, users: tuple[Page, ...]) -> int:
        used = self.used_by(page, index)
        if used in (*users, page):
            raise page.fault(index, f"{page.shapes[index].use!r} uses itself")
        if len(users) >= MAX_DEPTH:
            raise page.fault(index, f"uses are nested deeper than the limit of {MAX_DEPTH}")
        return self._count(used, (*users, page))


def _check_tag(page: Page, index: int, tags: set[str]) -> None:
    shape = page.shapes[index]
    if shape.tag and shape.do is Action.ADD:
        tags.add(shape.tag)
    elif shape.tag and shape.tag not in tags:
        raise page.fault(index, unknown("tag", shape.tag, tags))


def _copies(shape: Shape) -> int:
    return shape.around * math.prod(row[0] for row in shape.repeat) << len(shape.mirror)
