"""Lays out a map's `MAP` row from its file."""

import math
from collections.abc import Mapping

import numpy as np

from vrgame.content.fields import FieldError
from vrgame.content.landscaping.curves import STEP, Curve
from vrgame.content.landscaping.layout import MAP, MOST_CRISP, MOST_NODES, NONE
from vrgame.content.landscaping.mapfile import Form, MapFile, Sited, Spot
from vrgame.maths.kernels import Row, Table

SHOULDER = 2.0
"""Metres beyond a path's edge that are banked as it is."""


def plan_map(file: MapFile, curves: Mapping[str, Curve]) -> Table:
    """A table of one row. Where it lies is left for the caller. Raises `FieldError`."""
    table = np.zeros(1, MAP)
    plan, used, channels = table[0], 0, iter(range(MOST_CRISP))
    for row, cover in zip(plan["covers"], file.covers.values(), strict=False):
        row["pale"], row["dark"] = cover.pale, cover.dark or cover.pale
        row["cliffs"], row["craggy"] = cover.cliffs or cover.pale, cover.cliffs is not None
        row["grain"], row["footing"], row["stones"] = cover.grain, cover.footing, cover.stones
        row["crisp"], row["striped"] = next(channels) if cover.crisp else NONE, bool(cover.stripes)
    for index, form in enumerate(file.ground):
        for spot in form.spots or [(0.0, 0.0)]:
            row = plan["forms"][plan["count"]]
            plan["count"] += 1
            _fill_effects(row, form, list(file.covers))
            if not form.along:
                _fill_area(row, form, spot)
                continue
            first, last = stretch_of(form, curves[form.along])
            count = max(round((last - first) / STEP), 1) + 1
            if used + count > MOST_NODES:
                cause = f"ground follows paths for over {MOST_NODES * STEP / 1000:.0f} km in all"
                raise FieldError(("ground", index, "along"), cause)
            row["first"], row["nodes"], used = used, count, used + count
            _fill_strip(row, form, curves[form.along], plan["nodes"][used - count : used])
    forms = plan["forms"][: plan["count"]]
    plan["low"], plan["high"] = forms["low"].min(axis=0), forms["high"].max(axis=0)
    if file.sea:
        plan["sea"], plan["shallow"] = True, file.sea.shallow
    return table


def stretch_of(sited: Sited, curve: Curve) -> tuple[float, float]:
    """On a closed path it may run through the start, but once round at the most."""
    first, last = sited.stretch or (0.0, curve.length)
    if curve.closed:
        return first, min(last, first + curve.length)
    return min(max(first, 0.0), curve.length), min(max(last, 0.0), curve.length)


def _fill_effects(row: Row, form: Form, covers: list[str]) -> None:
    row["edge"], row["ragged"], row["rise"] = form.edge, form.ragged, form.rise
    row["levels"], row["level"] = form.level is not None, form.level or 0.0
    row["slope"] = math.tan(math.radians(form.slope))
    row["waves"], row["wave_height"], row["wave_length"] = form.waves or (NONE, 0.0, 1.0)
    row["cover"] = covers.index(form.cover) if form.cover else NONE
    row["bleed"], row["fringe"], row["between"] = form.bleed, form.fringe, form.between
    row["reach"] = max(form.edge, form.bleed + form.fringe) + form.ragged


def _fill_area(row: Row, form: Form, spot: Spot) -> None:
    turn, half = math.radians(form.heading), np.array(form.size) / 2
    row["at"], row["way"] = spot, (-math.sin(turn), -math.cos(turn))
    row["half"], row["corner"] = half, form.round * half.min()
    sine, cosine = abs(row["way"])
    extent = half @ ((cosine, sine), (sine, cosine)) + row["reach"]
    row["low"], row["high"] = spot - extent, spot + extent


def _fill_strip(row: Row, form: Form, curve: Curve, nodes: Table) -> None:
    first, last = stretch_of(form, curve)
    points, nodes["way"], nodes["bank"] = curve.at(np.linspace(first, last, len(nodes)))
    nodes["at"], nodes["height"] = points[:, ::2], points[:, 1]
    row["step"], row["offset"] = (last - first) / (len(nodes) - 1), form.offset
    row["half"][0] = (curve.width if form.width is None else form.width) / 2
    row["banked"] = curve.width / 2 + SHOULDER
    extent = row["half"][0] + abs(form.offset) + row["reach"]
    row["low"], row["high"] = nodes["at"].min(axis=0) - extent, nodes["at"].max(axis=0) + extent
