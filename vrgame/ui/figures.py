"""How instruments write numbers: coarsely enough to be read while they change."""

from vrgame.content.language import tr, tr_figures
from vrgame.maths.kernels import shared

USUAL_RANGES = (*range(100), *range(100, 1000, 10), *range(1000, 8000, 100))
USUAL_CLOSINGS = range(-600, 600, 5)
"""Figures that are drawn while loading, since a fight runs through a new one every few frames."""


@shared
def coarse_range(metres: float) -> int:
    step = 1 if metres < 100 else 10 if metres < 995 else 100
    return step * round(metres / step)


@shared
def coarse_closing(speed: float) -> int:
    return 5 * round(speed / 5)


def range_text(coarse: int) -> str:
    if coarse < 1000:
        return tr("{metres} m").format(metres=coarse)
    return tr_figures(tr("{kilometres:.1f} km").format(kilometres=coarse / 1000))


def closing_text(coarse: int) -> str:
    """Plus is closing."""
    return tr("{speed:+d} m/s").format(speed=coarse)
