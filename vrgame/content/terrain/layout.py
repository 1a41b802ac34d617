"""The rows from which a world's ground is worked out. Lengths are metres."""

import numpy as np

from vrgame.content.surfaces import MOST_FEATURES, MOST_GROUNDS, MOST_POINTS

OCTAVES = 20
WIDEST_WAVE = 3.0e6
OCTAVE_STEP = 2.2
WIDTHS = WIDEST_WAVE / OCTAVE_STEP ** np.arange(OCTAVES)
"""Of the bumps of each octave of noise, down to about a metre."""
CELLS = 8
"""Along each side of the cube round a world, in which features are looked up."""
MIPS, MIP_STEP = 4, 4

HILLS, MOUNTAINS, MESAS, LARGE_CRATERS, SMALL_CRATERS, DUNES, CRACKS, FORMS = range(8)
PALE, DARK, CLIFFS, GLOW, PAINTS = 0, 3, 6, 9, 10
GROUND = np.dtype([("form", "f8", FORMS), ("paint", "f8", PAINTS), ("footing", "i8")])

PLANE = np.dtype([("address", "i8", MIPS), ("columns", "i8", MIPS), ("rows", "i8", MIPS)])
"""One channel of a map, at several sizes."""
RED, GREEN, BLUE, LAND, ELEVATION, RUGGED, SANDY, INLAND, SHALLOW, ERODED, PLANES = range(11)
ERODED_MEAN = 0.3
TALLEST_PLATEAU = 6000.0
"""What the top of Earth's elevation map stands for. It holds square roots."""

FEATURE = np.dtype(
    [
        ("middle", "f8", 3),
        ("bound", "f8"),  # the cosine of the angle from its middle beyond which it does nothing
        ("points", "f8", (MOST_POINTS, 3)),
        ("count", "i8"),
        ("shape", "i8"),
        ("radius", "f8"),
        ("extent", "f8"),  # in radii
        ("height", "f8"),
        ("level", "f8"),
        ("levels", "f8"),  # 1 if it does
        ("ground", "i8"),  # or -1
        ("strength", "f8"),
        ("edge", "f8"),
        ("ragged", "f8"),
        ("octave", "i8"),  # of the noise that makes it ragged
        ("loose", "f8"),  # how far its colour strays from its relief
        ("rays", "f8"),
        ("grain", "i8"),  # the octave that breaks it up, or -1
        ("threshold", "f8"),
    ]
)

WORLD = np.dtype(
    [
        ("radius", "f8"),
        ("highest", "f8"),
        ("seed", "i8"),
        ("level", "f8"),
        ("first_octave", "i8"),
        ("swell", "f8", OCTAVES),  # the height of each octave
        ("hills", "f8", OCTAVES),  # and its height for a slope of 1
        ("largest_crater", "f8"),
        ("slumping", "f8"),  # the width above which craters have flat floors and peaks
        ("ejecta", "f8", 3),
        ("stain", "f8", 3),
        ("snow_line", "f8"),
        ("sea", "i8"),
        ("molten", "i8"),
        ("deep", "f8", 3),
        ("shallow", "f8", 3),
        ("shore", "f8", 3),
        ("earth", "i8"),
        ("pictured", "i8"),  # its colours are a map's; 2 if its sea's are too
        ("planes", PLANE, PLANES),
        ("grounds", GROUND, MOST_GROUNDS),
        ("features", FEATURE, MOST_FEATURES),
        ("near", "u1", (CELLS**3, MOST_FEATURES + 1)),  # how many reach a cell, and which
    ]
)

SPOT = np.dtype(
    [
        ("up", "f8", 3),
        ("finest", "f8"),
        ("painting", "i8"),
        ("on_map", "f8", 2),  # across and down, from 0 to 1
        ("waves", "f8", OCTAVES),  # each octave's noise, mostly within 1 of 0
        ("bend", "f8", OCTAVES),  # an octave with those after it, for an outline in relief
        ("fray", "f8", OCTAVES),  # the same but rougher, for an outline in colour
        ("form", "f8", FORMS),
        ("paint", "f8", PAINTS),
        ("footing", "i8"),
        ("gullied", "f8"),  # the height of the spurs on a feature's walls
        ("fresh", "f8"),  # how thickly ejecta lie
        ("stained", "f8"),
        ("relief", "f8"),  # positive on crests, negative in hollows
        ("coast", "f8"),  # on Earth: from -0.5 at sea to 0.5 on land
        ("ashore", "f8"),  # the height over the water, negative under it
    ]
)
"""What is found out about one place while it is sampled."""


def octave_of(width: float) -> int:
    """The one whose bumps are nearest to so wide."""
    return int(np.argmin(np.abs(np.log(WIDTHS / width))))
