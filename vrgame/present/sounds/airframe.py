"""The listener's own ship: its engines, the strain on its frame, and what it scrapes along."""

import math

import numpy as np

from vrgame.content.parts import Role
from vrgame.frame.snapshot import SLOTS, TICK, TICK_RATE, Happening
from vrgame.frame.sound import ONCE, Sound
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.noise import on_sphere, uniform
from vrgame.maths.vector import Vec, clamp, length, scale, smoothstep, vec
from vrgame.present.sounds.cues import Sheet, from_seat, in_cabin, on_hull
from vrgame.present.sounds.sizes import depth_of, is_large

AIRFRAME_CUES = 7
"""The most that any function here writes."""
UNDERFOOT: Vec = (0.0, -0.6, -0.2)
BORNE = 0.8
"""Seconds of the hardest manoeuvre that a frame bears in silence."""
RELAXING = 0.3
"""Seconds of strain that it sheds in a second."""
REST = 4.0, 9.0
"""The least and the most seconds from one complaint to the next."""
BLOW = 40.0
"""The damage, or closing speed, that strains a large ship as much as a second's manoeuvre."""
GRINDING = 40.0
"""The sliding speed at which a scrape is at its loudest and highest."""

AIRFRAME = np.dtype(
    [
        ("reserve", "f8"),  # of boost, a tick ago
        ("boosting", "?"),
        ("strain", "f8"),
        ("rested", "i8"),  # the tick from which it may complain again
    ],
    align=True,
)


@shared
def effort_of(ship: Row, kind: Row) -> float:
    """From 0 to 1. Cruising takes no thrust in a vacuum, yet it should not sound like rest."""
    pace = length(vec(ship["velocity"])) / max(kind["cruise"], 1.0)
    return clamp(0.55 * min(pace, 1.0) + 0.6 * max(-ship["thrust"][2], 0.0), 0.0, 1.0)


@shared
def cue_drive(sheet: Sheet, airframe: Row, ship: Row, kind: Row) -> None:
    """The loops of one frame."""
    me, effort, depth = ship["handle"], effort_of(ship, kind), depth_of(kind["radius"])
    thrust, torque, astern = vec(ship["thrust"]), vec(ship["torque"]), _astern(kind)
    burn = clamp(-thrust[2], 0.0, 1.0)
    # An afterburner that has reached its top speed pushes nothing, but it is still alight.
    boost = 0.7 + 0.3 * burn if airframe["boosting"] else 0.0
    jets = min(length((thrust[0], thrust[1], max(thrust[2], 0.0))) + length(torque), 1.0)
    # A jet is heard where its gas leaves: on the side away from the push.
    nozzle = (2.0 * (torque[1] - thrust[0]), -2.0 * (torque[0] + thrust[1]), -1.5)
    in_cabin(sheet, Sound.CABIN.value, me, UNDERFOOT, 1.0, 1.0)
    if is_large(kind):
        in_cabin(sheet, Sound.DECKS.value, me, UNDERFOOT, 0.75 + 0.25 * effort, 1.0)
    for sound, place, gain, pitch in (
        (Sound.ENGINE.value, astern, 0.45 + 0.55 * effort, 0.85 + 0.2 * effort + 0.1 * boost),
        (Sound.TURBINE.value, astern, 0.1 + 0.9 * effort, 0.65 + 0.5 * effort + 0.25 * boost),
        (Sound.THRUST.value, astern, burn, 0.85 + 0.2 * burn),
        (Sound.BOOST.value, astern, boost, 0.8 + 0.3 * boost),
        (Sound.JETS.value, nozzle, jets, 0.9 + 0.2 * jets),
    ):
        on_hull(sheet, sound, me, place, gain, depth * pitch)


@shared
def cue_stresses(
    sheet: Sheet, airframe: Row, ship: Row, kind: Row, events: Table, tick: int
) -> None:
    """What starts in one tick: a boost's ignition, and the complaint of a frame under load."""
    boosting = ship["boost"] < airframe["reserve"]
    if boosting and not airframe["boosting"]:
        on_hull(sheet, Sound.IGNITION.value, ONCE, _astern(kind), 1.0, depth_of(kind["radius"]))
    airframe["reserve"], airframe["boosting"] = ship["boost"], boosting

    strain = airframe["strain"] + (_load(ship, kind) * (1.0 + RELAXING) - RELAXING) * TICK
    if is_large(kind):
        strain += _blows(events, ship["handle"]) / BLOW
    airframe["strain"] = clamp(strain, 0.0, 2.0 * BORNE)
    if strain >= BORNE and tick >= airframe["rested"]:
        rest = REST[0] + (REST[1] - REST[0]) * uniform(tick, 0)
        airframe["strain"], airframe["rested"] = 0.0, tick + round(rest * TICK_RATE)
        x, y, z = on_sphere(tick, 1)
        if is_large(kind):
            on_hull(sheet, Sound.HULL_GROAN.value, ONCE, scale((x, y, z), 12.0), 1.0, 1.0)
        else:
            in_cabin(sheet, Sound.CANOPY_CREAK.value, ONCE, (0.6 * x, 0.4, 0.6 * z), 1.0, 1.0)


@direct_kernel
def cue_scrape(
    sheet: Sheet, kinds: Table, ships: Table, other: int, position: Vec, sliding: float
) -> None:
    """One frame of a `Touch`."""
    rocky = kinds[ships[other % SLOTS]["kind"]]["role"] == Role.ROCK.value
    sound = Sound.ROCK_SCRAPE.value if rocky else Sound.SCRAPE.value
    pace = math.sqrt(min(sliding / GRINDING, 1.0))
    on_hull(sheet, sound, other, from_seat(sheet, ships, position), pace, 0.7 + 0.6 * pace)


@shared
def _astern(kind: Row) -> Vec:
    return 0.0, -0.5, 0.5 * kind["radius"]


@shared
def _load(ship: Row, kind: Row) -> float:
    """From 0 to 1: how hard it is both turning and being pushed round the turn."""
    turn, spin = vec(kind["turn"]), vec(ship["spin"])
    turning = math.hypot(spin[0] / max(turn[0], 1e-3), spin[1] / max(turn[1], 1e-3))
    pushed = math.hypot(ship["thrust"][0], ship["thrust"][1])
    return smoothstep(0.5, 0.9, turning) * smoothstep(0.2, 0.6, pushed)


@shared
def _blows(events: Table, me: int) -> float:
    total = 0.0
    for event in events:
        what = event["what"]
        if event["ship"] == me and (what == Happening.HULL_HIT or what == Happening.COLLISION):
            total += event["size"]
    return total
