"""How a scene tells the rooms of a ship apart, so that each has its own light.

A room is an instance in `Style.CABIN` whose `number` is `room_number`. It is lit by its own lamps,
and by a share of what lights the outside. A cabin numbered 0 is lit by every lamp.

The first cabin of a scene is fixed in the ship, and the near shadows and the probe hold to it.
"""

FIRST_ROOM = 1.0
ROOM_STEP = 4.0
"""What each room takes from the `cone` of its lamps, which is otherwise from -1 to 1."""


def room_number(index: int, daylight: float) -> float:
    """`daylight` is the share of the light outside that gets in, apart from direct sun."""
    return FIRST_ROOM + index + min(daylight, 0.99)


def confined(cone: float, index: int) -> float:
    """The `cone` of a lamp that lights only one room."""
    return cone - ROOM_STEP * (FIRST_ROOM + index)
