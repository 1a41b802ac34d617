"""The workshop's figures with their units, and the notches that a slider stops at."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache

from vrgame.content.language import tr, tr_figures
from vrgame.ui.page import Slider

WIDE = 100.0
"""A range whose ends differ by more than this factor is logarithmic."""
MOST_NOTCHES = 80
_DECADE = 1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8
_PREFIXED = "N", "J", "W"
"""Units that start so take a k or an M."""


def measure(value: float, unit: str = "") -> str:
    """To three figures. `unit` is in English."""
    size, number = abs(float(f"{value:.3g}")), tr("{figure} {unit}")
    if unit.startswith(_PREFIXED) and size >= 1e6:
        value, number = value / 1e6, tr("{figure} M{unit}")
    elif unit.startswith(_PREFIXED) and size >= 1e3:
        value, number = value / 1e3, tr("{figure} k{unit}")
    figure = tr_figures(f"{float(f'{value:.3g}') + 0.0:,.6f}".rstrip("0").rstrip("."))
    return figure + unit if unit in ("", "°") else number.format(figure=figure, unit=tr(unit))


def mass_text(kilograms: float) -> str:
    if kilograms < 0.9995:
        return tr("{figure} g", "mass").format(figure=measure(kilograms * 1e3))
    if kilograms < 999.5:
        return tr("{figure} kg").format(figure=measure(kilograms))
    return tr("{figure} t").format(figure=measure(kilograms / 1e3))


def size_text(sides: Sequence[float]) -> str:
    """Its spaces are left out, so that it stays on one line."""
    figures = "\N{MULTIPLICATION SIGN}".join(tr_figures(f"{round(side, 3):g}") for side in sides)
    return tr("{figure} {unit}").format(figure=figures, unit=tr("m"))


@lru_cache(64)
def notches(least: float, most: float, usual: float) -> tuple[float, ...]:
    """Round numbers from end to end, with the ends and the usual value among them."""
    if most <= least:
        return least, least
    if least > 0 and most / least > WIDE:
        powers = range(math.floor(math.log10(least)), math.ceil(math.log10(most)))
        values = [each * 10.0**power for power in powers for each in _DECADE]
    else:
        finest = (most - least) / MOST_NOTCHES
        power = 10.0 ** math.floor(math.log10(finest))
        step = next(each * power for each in (1, 2.5, 5, 10) if each * power >= finest)
        values = [n * step for n in range(math.ceil(least / step), math.ceil(most / step))]
    inner = (value for each in (*values, usual) if least < (value := float(f"{each:.9g}")) < most)
    return tuple(sorted({least, *inner, most}))


def slider(
    label: str,
    stops: Sequence[float],
    value: float,
    said: str,
    change: Callable[[float], object],
    note: str = "",
) -> Slider:
    """It stands at the stop that is nearest to `value`."""
    above = min(max(bisect_left(stops, value), 1), len(stops) - 1)
    notch = above - (value - stops[above - 1] < stops[above] - value)
    return Slider(label, lambda to: change(stops[to]), said, notch, len(stops) - 1, note)
