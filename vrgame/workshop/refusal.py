"""How an action says no."""

import numpy as np
from numpy.typing import ArrayLike

from vrgame.content.phrase import Phrase


class Refused(Exception):
    """Nothing was changed. `tr(why)` tells the player the cause."""

    def __init__(self, why: str) -> None:
        super().__init__(why)
        self.why = why


def require_within(values: ArrayLike, least: float, most: float) -> None:
    each = np.asarray(values, np.float64)
    if not ((each >= least) & (each <= most)).all():
        why = Phrase("That must be from {least:g} to {most:g}")
        raise Refused(why.filled(least=least, most=most))
