"""`vision`, the uniform that holds what the eyes have adapted to. Only the GPU writes it."""

import numpy as np

BINS, DARKEST, STOPS = 64, -7, 16
"""The histogram starts at a luminance of 2 to the power `DARKEST`, and spans so many stops."""

VISION = np.dtype(
    [
        ("shares", "f4", (BINS // 4, 4)),  # of the metered weight, in each bin
        ("cuts", "f4", 2),  # the bins below and above which it is ignored
        ("chosen", "f4"),  # the bin that is adapted to
        ("stops", "f4"),  # by which the eyes have opened from the fixed exposure
        ("exposure", "f4"),  # read it through exposure/exposure.glsl
    ]
)
