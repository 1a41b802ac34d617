"""Lets a long kernel on a worker thread make way for the frame.

When one thread hands the GIL to another, Linux may put both on one core, and the frame then waits
out the worker's 4 ms. A low priority is no cure: a busy machine could halt the worker with the GIL.
"""

import sys

from numba import types

from vrgame.maths.kernels import shared

if sys.platform == "linux":
    give_way = types.ExternalFunction("sched_yield", types.int32())
    """Only a kernel can call it."""
else:

    @shared
    def give_way() -> None:
        """Other systems have no such function to link to."""
