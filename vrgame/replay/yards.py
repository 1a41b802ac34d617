"""An expedition's yards in a save. Parts, materials and sliders go by name."""

from typing import Annotated

import numpy as np
from msgspec import Meta, Struct

from vrgame.content.workshop.catalogue import Catalogue, load_catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.soundness import fault_in
from vrgame.content.workshop.stock import MOST_SLIDERS
from vrgame.frame.commands import Sit
from vrgame.frame.works import GAUGE, WHEEL
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.vector import along
from vrgame.replay.columns import Columns, columns_of, table_of
from vrgame.sim.expedition import RESHAPED
from vrgame.sim.machines.cargo import Cargo
from vrgame.sim.machines.yards import CapturedYards, FloorKey, Yards

MOST_YARDS = 4096


class SavedYard(Struct, frozen=True):
    number: int
    floor: FloorKey
    floor_from_yard: Pose
    design: tuple[Columns, Columns, Columns]
    running: dict[str, Columns]


class SavedCargo(Struct, frozen=True):
    design: tuple[Columns, Columns, Columns]
    belongings: dict[str, Columns]
    gauges: Columns
    wheels: Columns
    seat: int


class SavedYards(Struct, frozen=True):
    stock: dict[str, list[str]]
    """The names of each one's sliders."""
    materials: list[str]
    yards: Annotated[list[SavedYard], Meta(max_length=MOST_YARDS)]
    cargo: SavedCargo | None = None


def pack_yards(yards: Yards) -> SavedYards:
    catalogue, saved = load_catalogue(), []
    for number, grounds, yard in yards.premises:
        running = {name: columns_of(table) for name, table in yard.tables().items()}
        where = yards.key_of(grounds.floor), grounds.floor_from_yard
        saved.append(SavedYard(number, *where, pack_design(yard.design), running))
    sliders = ([slider.name for slider in stock.slider] for stock in catalogue.stock)
    stock = dict(zip(catalogue.names, sliders, strict=True))
    cargo = _packed_cargo(yards.hold.cargo) if yards.hold.is_laden else None
    return SavedYards(stock, list(catalogue.material_names), saved, cargo)


def unpack_yards(saved: SavedYards, yards: Yards) -> None:
    """Raises `ValueError`, `KeyError` or `IndexError` if they do not fit."""
    yards.restore(CapturedYards((), _cargo(saved.cargo, saved) if saved.cargo else Cargo()))
    if saved.cargo:
        yards.hold.take(Sit(0, 0, saved.cargo.seat))
    for each in saved.yards:
        design = unpack_design(each.design, saved)
        floor, origin = yards.floors[each.floor], each.floor_from_yard
        if abs(gap := floor.gap(origin.position)) > RESHAPED:
            origin = Pose(
                along(origin.position, floor.up(origin.position), -gap), origin.orientation
            )
        yard = yards.found(floor, origin, design, each.number).yard
        yard.resume({name: table_of(columns) for name, columns in each.running.items()})


def pack_design(design: Design) -> tuple[Columns, Columns, Columns]:
    parts, attachments, links = map(columns_of, design.tables)
    return parts, attachments, links


def _packed_cargo(cargo: Cargo) -> SavedCargo:
    belongings = {name: columns_of(table) for name, table in cargo.belongings.items()}
    shown = columns_of(cargo.gauges), columns_of(cargo.wheels)
    return SavedCargo(pack_design(cargo.design), belongings, *shown, cargo.seat)


def unpack_design(tables: tuple[Columns, Columns, Columns], saved: SavedYards) -> Design:
    pairs, catalogue = zip(tables, Design().tables, strict=True), load_catalogue()
    design = Design(*(table_of(columns, blank.dtype) for columns, blank in pairs))
    _renumber(design.parts, design.rows, saved, catalogue)
    if fault := fault_in(design, catalogue):
        raise ValueError(fault)
    return design


def _cargo(cargo: SavedCargo, saved: SavedYards) -> Cargo:
    design = unpack_design(cargo.design, saved)

    def of_parts(table: Table) -> Table:
        if not np.isin(table["part"], design.rows).all():
            raise ValueError("the cargo names a part that it does not have")
        return table

    belongings = {name: of_parts(table_of(columns)) for name, columns in cargo.belongings.items()}
    gauges, wheels = table_of(cargo.gauges, GAUGE), table_of(cargo.wheels, WHEEL)
    return Cargo(design, belongings, of_parts(gauges), of_parts(wheels))


def _renumber(parts: Table, rows: Table, saved: SavedYards, catalogue: Catalogue) -> None:
    before, names = parts["stock"][rows], list(saved.stock)
    parts["stock"][rows] = _found(before, names, catalogue.names, "part")
    made_of = parts["material"][rows]
    parts["material"][rows] = _found(made_of, saved.materials, catalogue.material_names, "material")
    for index in np.unique(before):
        own, was = rows[before == index], saved.stock[names[index]]
        settings = np.zeros((len(own), MOST_SLIDERS))
        stock = catalogue.stock[parts["stock"][own[0]]]
        parts["size"][own] = np.clip(parts["size"][own], *stock.size_range)
        for slot, slider in enumerate(stock.slider):
            is_kept = slider.name in was
            value = parts["settings"][own, was.index(slider.name)] if is_kept else slider.default
            settings[:, slot] = np.clip(value, slider.least, slider.most)
        parts["settings"][own] = settings


def _found(indexes: Table, before: list[str], now: tuple[str, ...], noun: str) -> Table:
    moves = np.zeros(len(before), np.int64)
    for index in np.unique(indexes):
        if before[index] not in now:
            raise ValueError(f"a construction has the {noun} {before[index]!r}, which is gone")
        moves[index] = now.index(before[index])
    return moves[indexes]
