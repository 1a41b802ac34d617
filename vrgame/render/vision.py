"""`vision`, the uniform that holds what the eyes have adapted to. Only the GPU writes it."""

import numpy as np

BINS = 64

VISION = np.dtype(
    [
        ("shares", "f4", (BINS // 4, 4)),  # of the metered weight, in each bin
        ("cuts", "f4", 2),  # the bins below and above which it is ignored
        ("chosen", "f4"),  # the bin that is adapted to
        ("stops", "f4"),  # by which the eyes have opened from the fixed exposure
        ("exposure", "f4"),  # read it through exposure/exposure.glsl
    ]
)
