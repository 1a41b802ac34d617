"""The rows that describe worlds to the sky's shaders. Directions are in world space."""

import numpy as np

GLOBES = 2
"""The worlds that look largest are drawn in full. Row 0 is the nearer."""
SHADOWS = 4
"""The most bodies whose shadows fall on one globe."""
NO_BODY = -1

GLOBE = np.dtype(
    [
        ("direction", "f4", 3),  # of its centre
        ("sine", "f4"),  # of its angular radius
        ("sun", "f4", 3),  # from its centre
        ("sun_radius", "f4"),  # in radians
        ("suns", "f4", 3),  # the irradiance that it is drawn with
        ("altitude", "f4"),  # of the seat; lengths are in radii
        ("moon", "f4", 3),  # what lights its night
        ("moonlight", "f4"),  # in full moons
        ("body_from_world", "f4", 4),
        ("shadows", "f4", (SHADOWS, 4)),  # each caster's place from its centre, and radius
        ("umbra", "f4", 3),  # the sunlight that a caster's air bends into its shadow
        ("radius", "f4"),  # in metres
        ("below", "f4", 3),  # the albedo under the seat
        ("limb", "f4"),  # the angle from its centre to the horizon
        ("top", "f4"),  # and to where its air ends
        ("inside", "f4"),  # how far the seat is within that air, from 0 to 1
        ("opacity", "f4"),  # over its portrait
        ("loaded", "f4"),  # the share of its large maps
        ("gas", "f4", 3),  # from here to `airglow`, see `Air`
        ("scale_height", "f4"),
        ("haze_colour", "f4", 3),
        ("haze", "f4"),
        ("aureole", "f4", 3),
        ("haze_height", "f4"),
        ("rescattered", "f4", 3),
        ("absorbed", "f4", 3),
        ("ozone", "f4", 3),
        ("airglow", "f4"),
        ("cloud_colour", "f4", 3),
        ("cloudy", "f4"),  # 0 or 1
        ("mottled", "f4"),  # 0 or 1: see `Weather.veiled`
        ("cumulus", "f4"),
        ("deck", "f4"),  # how far its clouds have left the ground for their own height
        ("polar", "f4"),  # 0 or 1: its tiles lie on their side
        ("rings", "f4", 2),  # their inner and outer radius, or zeros
        ("ring_row", "f4"),  # of the profiles
        ("layer", "f4"),  # of the portraits
        ("over_rings", "f4", 4),  # see `over_rings`
    ]
)

FAR = np.dtype(
    [
        ("direction", "f4", 3),
        ("sine", "f4"),
        ("sun", "f4", 3),
        ("sun_radius", "f4"),
        ("suns", "f4", 3),
        ("magnitude", "f4"),
        ("body_from_world", "f4", 4),
        ("shadow", "f4", 4),  # its planet's
        ("umbra", "f4", 3),
        ("airless", "f4"),
        ("albedo", "f4", 3),
        ("layer", "f4"),
        ("rings", "f4", 2),
        ("ring_row", "f4"),
        ("ring_share", "f4"),  # it falls as the world's globe, with its own rings, takes over
    ]
)
"""A world as a portrait or a point of light. The fields mean what a globe's do."""

SEEN = np.dtype(
    [
        ("offset", "f8", 3),  # of its centre from the seat
        ("distance", "f8"),
        ("sine", "f8"),
        ("to_sun", "f8", 3),  # from its centre
        ("turn", "f8", 4),
        ("radius", "f8"),  # the rest do not change
        ("albedo", "f8", 3),
        ("lift", "f8"),  # how much brighter than life it is drawn from far off
        ("airy", "?"),
        ("reachable", "?"),  # it can be a globe
        ("loaded", "f8"),  # but this is the share of its large maps
    ]
)
"""What is worked out for every body."""
