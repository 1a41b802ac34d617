"""Every kind of part and every material, in the order that a design's rows count them by."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from vrgame.content import reading
from vrgame.content.fields import Shelf
from vrgame.content.library import files_on
from vrgame.content.workshop.design import PART, PLACED
from vrgame.content.workshop.materials import Material
from vrgame.content.workshop.stock import Stock
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose


@dataclass(frozen=True, eq=False)
class Catalogue:
    names: tuple[str, ...]
    stock: tuple[Stock, ...]
    material_names: tuple[str, ...]
    materials: tuple[Material, ...]

    @cached_property
    def jobs(self) -> Table:
        return np.array([each.job for each in self.stock])

    def masses(self, parts: Table) -> Table:
        own, fill, density = self._weights
        made = parts["size"].prod(axis=1) * fill[parts["stock"]] * density[parts["material"]]
        return np.asarray(np.where(own[parts["stock"]] > 0, own[parts["stock"]], made))

    def new_part(self, name: str, yard_from_part: Pose) -> Table:
        """One `PART` row, frozen, as it comes from the catalogue."""
        part, stock = np.zeros(1, PART), self.stock[self.names.index(name)]
        part["state"], part["stock"], part["frozen"] = PLACED, self.names.index(name), True
        part["position"], part["orientation"] = yard_from_part.position, yard_from_part.orientation
        part["size"], part["material"] = stock.size, self.material_names.index(stock.material)
        part["settings"][0, : len(stock.slider)] = [slider.default for slider in stock.slider]
        return part

    @cached_property
    def _weights(self) -> tuple[Table, Table, Table]:
        own, fill = np.array([(each.mass or 0.0, each.fill) for each in self.stock]).T
        return own, fill, np.array([each.density for each in self.materials])


def load_catalogue() -> Catalogue:
    shelves = Shelf.STOCK, Shelf.MATERIAL
    return _load(*(tuple(sorted(files_on(shelf).items())) for shelf in shelves))


@cache
def _load(
    parts: tuple[tuple[str, Path], ...], materials: tuple[tuple[str, Path], ...]
) -> Catalogue:
    return Catalogue(
        tuple(name for name, _ in parts),
        tuple(reading.read(path, Stock) for _, path in parts),
        tuple(name for name, _ in materials),
        tuple(reading.read(path, Material) for _, path in materials),
    )
