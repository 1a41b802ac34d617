"""A checksum of a table, quick enough for a recording to take of a fleet battle in mid-flight."""

import numpy as np

from vrgame.maths.kernels import Table, kernel


def checksum(table: Table) -> tuple[int, int]:
    """It shows that two worlds have drifted apart. It is no proof against a forgery."""
    return _sums(table.view(np.uint32).ravel())


@kernel
def _sums(words: Table) -> tuple[int, int]:
    """Fletcher's two sums, left to wrap. The second tells apart words that have changed places."""
    total = running = 0
    for index in range(len(words)):
        total += words[index]
        running += total
    return total, running
