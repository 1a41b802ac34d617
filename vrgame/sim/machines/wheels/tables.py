"""The tables that the wheels' kernels share. Points and directions are in the yard's space, unless
they are said to be in the design's."""

import numpy as np

from vrgame.frame.commands import Assists

STATIC_FRICTION, SMOOTHING = Assists.STATIC_FRICTION.value, Assists.SMOOTHING.value
NARROW_STEERING, LOW_CENTRE = Assists.NARROW_STEERING.value, Assists.LOW_CENTRE.value
LANDING, TRACTION = Assists.LANDING.value, Assists.TRACTION.value
REVERSE_GUARD, LEVELLING = Assists.REVERSE_GUARD.value, Assists.LEVELLING.value
DOWNFORCE, POISE = Assists.DOWNFORCE.value, Assists.POISE.value

FAR = 1e3
"""The gap of a tyre that feels no ground."""

TYRE_STANCE = np.dtype([("part", "i8"), ("travel", "f8"), ("steer", "f8"), ("turn", "f8")])
"""What of its memory holds in any yard."""

TYRE_MEMORY = np.dtype(
    [
        ("part", "i8"),
        ("hub", "f8", 3),  # at rest, when the ground was last felt
        ("soil", "f8", 3),  # this and the next are the plane of the terrain under it
        ("soil_normal", "f8", 3),
        ("soil_footing", "i8"),
        ("samples", "i8"),  # that it has taken of the terrain
        ("point", "f8", 3),  # this and the next four are of whatever is nearest
        ("normal", "f8", 3),
        ("gap", "f8"),  # how far it could fall from rest
        ("footing", "i8"),
        ("under", "i8"),  # the part that it stands on, or STILL
        ("stuck", "i8"),
        ("held", "f8", 3),  # while it is stuck, this point of the design stays at the next
        ("mark", "f8", 3),
        ("travel", "f8"),
        ("steer", "f8"),
        ("turn", "f8"),
        ("rate", "f8"),
        ("load", "f8"),
        ("speed", "f8"),
        ("slip", "f8"),
        ("effort", "f8"),
        ("braking", "f8"),
        ("charge", "f8"),
        ("parked", "i8"),
        ("wading", "f8"),
        ("grip", "f8"),  # its friction on this ground, under this load
        ("forces", "f8", 3),  # of its rows
    ]
)
"""What a wheel keeps from step to step."""

_ROW = [("line", "f8", 3), ("lever", "f8", 3), ("turning", "f8", 3)]
ROW = np.dtype([*_ROW, ("mass", "f8"), ("bias", "f8"), ("speed", "f8"), ("impulse", "f8")])
"""One direction in which a tyre pushes its body, for one step."""
NORMAL, ALONG, ACROSS = range(3)

TYRE = np.dtype(
    [
        *TYRE_MEMORY.descr,
        ("body", "i8"),
        ("sprung", "i8"),  # or else it is a plain wheel, which is only watched
        ("rest", "f8", 3),  # this and the next two are in the design's space
        ("axle", "f8", 3),  # to the rover's right
        ("strut", "f8", 3),
        ("up", "f8", 3),  # the strut, in its part's space
        ("hand", "f8"),  # 1 if its part's Y is to the left, so that it rolls ahead by turning +
        ("ahead", "f8"),  # of the line that its rover turns on
        ("aside", "f8"),  # to the right of its rover's middle
        ("radius", "f8"),
        ("width", "f8"),
        ("stroke", "f8"),
        ("share", "f8"),  # kilograms that it carries at rest
        ("rated", "f8"),  # newtons beyond which its grip falls off
        ("power", "f8"),
        ("strength", "f8"),
        ("lock", "f8"),
        ("friction", "f8"),
        ("drive", "f8"),  # this and the rest are for one step, in newtons
        ("regeneration", "f8"),
        ("resistance", "f8"),  # with that
        ("below", "i8"),  # the body that it stands on, or STILL
        ("yielding", "f8"),  # the share of its sideways push that this takes
        ("touches", "i8"),
        ("spring", "f8"),
        ("damper", "f8"),  # in newton seconds a metre
        ("arrest", "f8"),  # the least speed at which it should leave the ground
        ("creep", "f8"),  # this and the next are the speed of slip for an impulse: along, across
        ("compliance", "f8"),
        ("surplus", "f8"),  # the impulse that was asked along it, and that it could not give
        ("skid", "f8"),  # the speed at which it slides across
        ("rows", ROW, 3),
    ]
)

CONTROLS = ["throttle", "steering", "brake", "parking", "jump", "driven"]

ROVER_MEMORY = np.dtype(
    [
        ("part", "i8"),  # its construction's first
        ("age", "i8"),  # the first rover's says whose turn it is to have the next two found
        ("gravity", "f8", 3),
        ("air", "f8"),
        ("guarded", "i8"),  # it has braked by its throttle, and may not reverse yet
        ("helm", "f8"),  # how far its steering has got, from -1 to 1
        ("charge", "f8"),
        ("leap", "f8"),  # seconds left of a jump's push
        ("launch", "f8"),  # the speed that it is to reach, until it has landed
        ("brace", "f8"),  # from 0 to 1, ready for a landing
        ("flight", "f8"),  # seconds since it last touched
        ("trim", "f8"),  # how much more than its own weight its springs carry, as a share
        ("traction", "f8"),  # its tyres' mean friction, lately
    ]
)

ROVER = np.dtype(
    [
        *ROVER_MEMORY.descr,
        ("body", "i8"),  # that of its seat, or of its first wheel
        ("first", "i8"),  # this and the next are its rows of tyres
        ("end", "i8"),
        ("sprung", "i8"),  # how many are road wheels
        ("mass", "f8"),
        ("jointed", "i8"),
        ("forward", "f8", 3),  # this and the next are in the design's space
        ("up", "f8", 3),
        ("height", "f8"),  # of its centre of mass
        ("track", "f8"),  # from that to its outermost wheel on the nearer side
        ("curvature", "f8"),  # of its tightest turn; 0 if no wheel steers
        ("area", "f8"),  # times its coefficient of drag
        ("flies", "i8"),
        ("lead", "f8"),  # how far its centre of mass is ahead of the line that it turns on
        *((name, "f8") for name in CONTROLS),
        ("weight", "f8"),  # this and the rest are for one step: m/s² that it presses down with
        ("pull", "f8", 3),  # its downforce, as an acceleration
        ("bend", "f8"),  # the curvature that it is steered along
        ("yaw", "f8"),  # the rate at which it should turn for that
        ("speed", "f8"),
    ]
)
"""A construction with wheels."""

CHASSIS = np.dtype(
    [
        ("body", "i8"),
        ("rover", "i8"),
        ("first", "i8"),  # this and the next are its rows of tyres
        ("end", "i8"),
        ("mass", "f8"),  # this and the inverse of an inertia are what its tyres are solved against
        ("inverse", "f8", (3, 3)),
        ("burden", "f8"),  # the mass that it carries, and where that lies from its own centre
        ("offset", "f8", 3),
    ]
)
"""A body with wheels."""

WRENCH = np.dtype([("force", "f8", 3), ("torque", "f8", 3), ("before", "f8", (4, 3))])
"""On a body in this step; then both as they were in the last, and when they last woke it."""

PROBE = np.dtype([("start", "f8", 3), ("turn", "f8", 4), ("path", "f8", 3), ("ray", "f8")])
"""How a tyre is swept, to find what is not terrain; and how many such paths its ray runs for."""

HIT = np.dtype(
    [
        ("tyre", "f8"),
        ("swept", "f8"),  # or else it is a ray's
        ("part", "f8"),
        ("footing", "f8"),
        ("share", "f8"),  # of the path
        ("normal", "f8", 3),
    ]
)
