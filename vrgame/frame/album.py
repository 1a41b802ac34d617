"""`Album`: the small pictures that panels show, which a `Figure.PICTURE` names by its place."""

import numpy as np
from numpy.typing import NDArray

SIDE = 256
"""Of every picture, in pixels."""
MOST_PICTURES = 48
LEVELS = 5

Picture = tuple[NDArray[np.uint8], ...]
"""At `SIDE`, and halved until there are `LEVELS`. The top row is first, and each pixel is sRGB of
light that is already multiplied by its cover, then that cover."""

Album = tuple[Picture, ...]
"""A picture never changes: another takes its place."""
