"""A map's stencil: how far each spot is from its crisp covers, for a shader to paint them by.

A distance is smooth where a colour is not, so coarse texels give a sharp edge.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vrgame.content.landscaping.layout import MAP, MOST_CRISP, NONE
from vrgame.content.landscaping.outlines import against
from vrgame.maths.addresses import row_at
from vrgame.maths.kernels import Table, kernel, shared

TEXELS, FINEST_TEXEL = 300_000, 0.5
WIDEST = 4096
MARGIN = 16.0
"""Metres from an outline beyond which the distance is not kept."""
STRIPES = 4.0
"""Metres in which a striped cover has both its colours."""


class Stencil(NamedTuple):
    texels: NDArray[np.float16]
    """Rows run along X. Each has a distance for each crisp cover, and then the stripes' wave."""
    corner: NDArray[np.float64]
    size: NDArray[np.float64]


def cut_stencil(plans: Table) -> Stencil | None:
    """From a `MAP` table's first row."""
    plan = plans[:1].copy()
    forms, covers = plan[0]["forms"][: plan[0]["count"]], plan[0]["covers"]
    forms["low"], forms["high"] = forms["low"] - MARGIN, forms["high"] + MARGIN
    forms["reach"] += MARGIN
    crisp = forms[(forms["cover"] != NONE) & (covers["crisp"][forms["cover"]] != NONE)]
    if not len(crisp):
        return None
    corner = crisp["low"].min(axis=0)
    size = crisp["high"].max(axis=0) - corner
    texel = max(math.sqrt(size.prod() / TEXELS), FINEST_TEXEL, size.max() / WIDEST)
    columns, rows = np.ceil(size / texel).astype(int)
    texels = np.full((rows, columns, MOST_CRISP + 1), MARGIN, np.float32)
    _cut(plan.ctypes.data, corner[0], corner[1], float(texel), texels)
    return Stencil(texels.astype(np.float16), corner, texel * np.array([columns, rows]))


@kernel
def _cut(address: int, west: float, north: float, texel: float, into: NDArray[np.float32]) -> None:
    plan, is_begun = row_at(address, MAP), False
    for index in range(plan["count"]):
        form = plan["forms"][index]
        if form["cover"] == NONE:
            continue
        cover, low, high = plan["covers"][form["cover"]], form["low"], form["high"]
        own = cover["crisp"]
        is_begun = is_begun or own != NONE
        if not is_begun:
            continue
        for row in _spanned(low[1] - north, high[1] - north, texel, into.shape[0]):
            for column in _spanned(low[0] - west, high[0] - west, texel, into.shape[1]):
                x, z = west + (column + 0.5) * texel, north + (row + 0.5) * texel
                outside, _, ahead, _ = against(plan, index, x, z, texel)
                outside = max(min(outside - form["bleed"], MARGIN), -MARGIN)
                if own != NONE and outside < into[row, column, own]:
                    into[row, column, own] = outside
                    if cover["striped"]:
                        into[row, column, MOST_CRISP] = math.sin(math.tau * ahead / STRIPES)
                # Later covers are painted over earlier ones, so only they need cutting away.
                for other in range(own + 1, MOST_CRISP):
                    into[row, column, other] = max(into[row, column, other], -outside)


@shared
def _spanned(low: float, high: float, texel: float, count: int) -> range:
    return range(max(int(low / texel), 0), min(int(high / texel) + 1, count))
