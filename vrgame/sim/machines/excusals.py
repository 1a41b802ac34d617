"""Which parts of one construction pass through each other, as Rapier's 32 collision bits.

Two colliders meet only if each has a bit that the other's filter has. Eight bits are a code for the
construction, whose filter has the other four of them, so parts of two constructions always meet.
Within one, a part's single other bit decides: it is plain, a gear, or has one of 22 colours, which
the parts that it is excused from leave out of their filters. Colours that must be used twice are
kept far apart.
"""

from itertools import combinations

import numpy as np

from vrgame.maths.kernels import Table, kernel
from vrgame.maths.vector import dot, sub

PLAIN, GEAR = 1 << 8, 1 << 9

_CODES = np.array([sum(1 << bit for bit in bits) for bits in combinations(range(8), 4)][:67])
"""A prime number of them, so that copies of one construction do not all get the same."""
_FIRST_COLOUR, _COLOURS = 10, 22
_REMEMBERED = 256
_ALL = (1 << 32) - 1

Bits = tuple[Table, Table, Table]
"""For each part: its own bits, its filter, and whether it is in any of the excused pairs."""


def collision_bits(positions: Table, constructions: Table, is_gear: Table, pairs: Table) -> Bits:
    kinds, ignored = np.where(is_gear, GEAR, PLAIN), np.where(is_gear, GEAR, 0)
    scratch = np.empty(len(kinds), np.int64), np.empty(_COLOURS), np.empty(len(kinds), np.int64)
    _colour(np.ascontiguousarray(positions), pairs, kinds, ignored, *scratch)
    code = _CODES[constructions % len(_CODES)]
    return code | kinds, _ALL & ~(code | ignored), (kinds > GEAR) | (ignored > GEAR)


def strangers_to(construction: int | None) -> int:
    """Those of the code's bits that are not its own. Nearly every other has one of them."""
    return 0xFF & ~(0 if construction is None else int(_CODES[construction % len(_CODES)]))


@kernel
def _colour(
    positions: Table,
    pairs: Table,
    kinds: Table,
    ignored: Table,
    marked: Table,
    nearest: Table,
    colours: Table,
) -> None:
    count = 0
    for i in range(len(pairs)):
        one, other = pairs[i, 0], pairs[i, 1]
        if kinds[one] == GEAR or kinds[other] > GEAR:
            one, other = other, one
        if kinds[one] == PLAIN:
            for colour in range(_COLOURS):
                nearest[colour] = np.inf
            for j in range(max(0, count - _REMEMBERED), count):
                apart = sub(positions[marked[j]], positions[one])
                nearest[colours[j]] = min(nearest[colours[j]], dot(apart, apart))
            best = 0
            for colour in range(_COLOURS):
                if nearest[colour] > nearest[best]:
                    best = colour
            marked[count], colours[count], kinds[one] = one, best, 1 << (_FIRST_COLOUR + best)
            count += 1
        ignored[other] |= kinds[one]
