"""The row from which a map's ground is worked out. Lengths are metres, in the map's own axes."""

import numpy as np

MOST_COVERS, MOST_FORMS, MOST_NODES = 32, 255, 8192
MOST_CRISP = 3
NONE = -1
ROUGH, DUNES, MOGULS, RIDGES = range(4)

NODE = np.dtype(
    [
        ("at", "f8", 2),
        ("way", "f8", 2),
        ("height", "f8"),
        ("bank", "f8"),  # rise over run, to the left
    ]
)

COVER = np.dtype(
    [
        ("pale", "f8", 3),
        ("dark", "f8", 3),
        ("cliffs", "f8", 3),
        ("craggy", "i8"),
        ("grain", "f8"),
        ("footing", "i8"),
        ("stones", "f8"),
        ("crisp", "i8"),  # its channel of the stencil
        ("striped", "i8"),
    ]
)

FORM = np.dtype(
    [
        ("low", "f8", 2),
        ("high", "f8", 2),  # it does nothing outside these
        ("at", "f8", 2),
        ("way", "f8", 2),
        ("half", "f8", 2),  # across and along
        ("corner", "f8"),
        ("first", "i8"),  # of its nodes
        ("nodes", "i8"),  # none, unless it follows a path
        ("step", "f8"),  # between them
        ("offset", "f8"),
        ("banked", "f8"),  # how far to each side the path's bank goes
        ("reach", "f8"),  # beyond its outline
        ("edge", "f8"),
        ("ragged", "f8"),
        ("levels", "i8"),
        ("level", "f8"),
        ("slope", "f8"),
        ("rise", "f8"),
        ("waves", "i8"),
        ("wave_height", "f8"),
        ("wave_length", "f8"),
        ("cover", "i8"),
        ("bleed", "f8"),
        ("fringe", "f8"),
        ("between", "f8", 2),
    ]
)

MAP = np.dtype(
    [
        ("code", "i8"),
        ("world", "i8"),  # these two are of the `Relief` that it lies on
        ("radius", "f8"),
        ("highest", "f8"),
        ("origin", "f8"),  # from the body's centre
        ("axes", "f8", (3, 3)),  # its own, in the body's
        ("low", "f8", 2),
        ("high", "f8", 2),
        ("sea", "i8"),
        ("shallow", "f8", 3),
        ("wade", "f8"),  # 0 where the height wanted is the water's own
        ("count", "i8"),
        ("forms", FORM, MOST_FORMS),
        ("covers", COVER, MOST_COVERS),
        ("nodes", NODE, MOST_NODES),
    ]
)
