"""Whether a design, which may have come from anywhere, can be built and run."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import MOST_ATTACHMENTS, MOST_LINKS, MOST_PARTS, PLACED, Design
from vrgame.content.workshop.stock import MOST_SLIDERS, Joint
from vrgame.maths.kernels import Table

FURTHEST = 1e8
"""Metres from a yard's origin, along any axis."""
LONGEST_ARM = 1_000.0
"""Metres from a part to an attachment's anchor, along any axis."""
ROUNDING = 1e-6

_TABLES = ("part", MOST_PARTS), ("attachment", MOST_ATTACHMENTS), ("link", MOST_LINKS)

Check = tuple[Table, str]
"""Which rows pass, perhaps in several numbers each, and what is wrong with those that do not."""


def fault_in(design: Design, catalogue: Catalogue) -> str | None:
    """The first that it has, in plain words."""
    checks = _of_parts(design, catalogue), _of_attachments(design), _of_links(design)
    with np.errstate(all="ignore"):
        for (noun, most), table, own in zip(_TABLES, design.tables, checks, strict=True):
            if len(table) > most:
                return f"there are {len(table):,} {noun}s, and the limit is {most:,}"
            if not len(table):
                continue
            unused = np.flatnonzero(table["state"] != PLACED)
            words = np.ascontiguousarray(table).view(np.uint8).reshape(len(table), -1)[unused]
            if words.any():
                return f"{noun} {unused[words.any(axis=1)][0]} is neither in use nor empty"
            for passes, cause in own:
                passes[unused] = True
                if not passes.all():
                    return f"{noun} {np.nonzero(~passes)[0][0]} {cause}"
    return None


def _of_parts(design: Design, catalogue: Catalogue) -> Iterator[Check]:
    parts = design.parts
    yield _within(parts["stock"], 0, len(catalogue.stock) - 1), "is not in the catalogue"
    yield _within(parts["material"], 0, len(catalogue.materials) - 1), "is of no known material"
    yield abs(parts["position"]) <= FURTHEST, f"is not within {FURTHEST:,.0f} m"
    yield _is_unit(parts["orientation"]), "has an orientation that is no unit quaternion"
    least, most, low, high = (each.take(parts["stock"], axis=0) for each in _ranges(catalogue))
    yield _within(parts["size"], least, most), "has a size that its kind does not come in"
    yield _within(parts["settings"], low, high), "has a setting beyond the ends of its slider"
    yield abs(parts["idle"]) <= 1.0, "has an idle signal that is not from -1 to 1"
    yield parts["stage"] >= 0, "has a negative stage"
    yield (parts["frozen"] | parts["latches"] | parts["reversed"]) <= 1, "has a flag above 1"


def _of_attachments(design: Design) -> Iterator[Check]:
    each = design.attachments
    ends = np.ascontiguousarray(each["parts"])
    yield _exist(design, ends), "joins a part that is not there"
    yield ends[:, 0] != ends[:, 1], "joins a part to itself"
    frozen = design.parts["frozen"].take(ends)
    yield frozen[:, 0] == frozen[:, 1], "joins a frozen part to one that is not"
    yield (each["joint"] < len(Joint)) & (each["locked"] <= 1), "is of no known type"
    yield abs(each["position"]) <= LONGEST_ARM, f"is not within {LONGEST_ARM:,.0f} m of its part"
    yield _is_unit(each["orientation"]), "has an orientation that is no unit quaternion"


def _of_links(design: Design) -> Iterator[Check]:
    source, target = design.links["source"], design.links["target"]
    yield _exist(design, source) & _exist(design, target), "names a part that is not there"
    yield source != target, "links a part to itself"


def _within(values: Table, low: Table | int, high: Table | int) -> Table:
    values = np.ascontiguousarray(values)
    return (values >= low) & (values <= high)


def _is_unit(turns: Table) -> Table:
    return np.asarray(abs(np.einsum("...i,...i", turns, turns) - 1.0) < 1e-4)


def _exist(design: Design, rows: Table) -> Table:
    states = np.append(design.parts["state"], 0)
    return np.asarray((rows >= 0) & (states.take(rows, mode="clip") != 0))


@cache
def _ranges(catalogue: Catalogue) -> tuple[Table, Table, Table, Table]:
    """The least and the most of each stock's size, and then of its settings."""
    sizes = np.array([stock.size_range for stock in catalogue.stock])
    settings = np.zeros((len(sizes), 2, MOST_SLIDERS))
    for row, stock in zip(settings, catalogue.stock, strict=True):
        for slot, slider in enumerate(stock.slider):
            row[:, slot] = slider.least, slider.most
    slack = ROUNDING * abs(settings)
    low, high = settings[:, 0] - slack[:, 0], settings[:, 1] + slack[:, 1]
    return sizes[:, 0] - ROUNDING, sizes[:, 1] + ROUNDING, low, high
