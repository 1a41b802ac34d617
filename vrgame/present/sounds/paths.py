"""The rule by which a sound reaches an ear, or does not.

Bodies of air and solids are named by numbers, which mean nothing here but "the same one".
"""

from vrgame.frame.sound import Path
from vrgame.maths.kernels import Table, shared

VACUUM = -1
"""No body of air."""
ADRIFT = -1
"""On no solid."""


@shared
def path_between(source_air: int, source_solid: int, ear_air: int, touched: Table) -> int:
    """A `Path`. `touched` holds the solids that the listener touches, and may hold `ADRIFT`."""
    if source_air == ear_air != VACUUM:
        return Path.AIR.value
    for solid in touched:
        if source_solid == solid != ADRIFT:
            return Path.CONTACT.value
    return Path.NONE.value
