"""Turns new emissions into batches of particles to be born, with fewer for what is far off.

The GPU is never asked how many are alive. A calendar of deaths gives a bound on that instead, which
sizes the dispatches and thins new effects as the pool fills.
"""

import math

import numpy as np

from vrgame.frame.emissions import Emissions
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.noise import scramble, uniform
from vrgame.maths.vector import Vec, add, along, clamp, length, store, sub, vec

GROUP = 256
"""Particles to a group of a compute shader."""
MOST_BATCHES = 16_384
DAYS, DAYS_A_SECOND = 1024, 16
LONGEST_GAP = 0.25
"""Seconds between frames, beyond which the particles are made again as after a cut."""
SLOWEST = 3.0
"""The most that size may slow an effect, or hasten it."""
ENLARGEMENT = 1.5
"""The most by which a far effect is made readable."""
HEADROOM = 32_768
"""As the last so many places fill, or all of a smaller pool's, effects get ever plainer."""
CROWDED_OUT = 0.03
"""The angle under which nothing is made when the pool is full."""

BATCH = np.dtype(
    [
        ("position", "f4", 3),  # local
        ("first", "u4"),  # the number of its first particle; the batches' numbers follow on
        ("velocity", "f4", 3),
        ("size", "f4"),
        ("axis", "f4", 3),
        ("span", "f4"),
        ("tint", "f4", 3),
        ("lit", "f4"),
        ("age", "f4"),
        ("pace", "f4"),  # its seconds to one of the world's
        ("kept", "f4"),  # the share of its layer's count that it stands for
        ("phase", "f4"),  # of its emitter's wandering, in seconds
        ("layer", "i4"),
        ("seed", "u4"),
        ("count", "u4"),
    ]
)
"""One layer of one emission."""

TURN = np.dtype(
    [
        *((name, "u4") for name in ("batches", "births", "groups", "side", "fresh")),
        ("gravity", "f4"),  # as a share of the look's
    ]
)
"""What the shaders are told of a frame. The pool has two sides, which are written in turns."""

CENSUS = np.dtype(
    [
        *((name, "i8") for name in ("capacity", "taken", "living", "pooled", "day", "side")),
        *((name, "f8") for name in ("clock", "density", "share")),
        ("deaths", "i8", DAYS),
    ]
)
"""`living` is at least as many as are alive, and `pooled` as the last frame left in the pool."""


@direct_kernel
def gather(
    emissions: Emissions, censuses: Table, batches: Table, turns: Table, givens: Table, cut: bool
) -> int:
    """Write the frame's batches and its turn, and return how many groups are to run."""
    census, given, turn = censuses[0], givens[0], turns[0]
    now, written, rows = given["clock"], emissions.written[0], len(emissions.log)
    cut = cut or not 0.0 <= now - census["clock"] <= LONGEST_GAP
    _bury(census, now, cut)
    eye, count, before = add(given["origin"], given["seat"]), 0, census["living"]
    for index in range(max(census["taken"], written - rows), written if census["share"] else 0):
        count = _batch(emissions, emissions.log[index % rows], census, given, eye, batches, count)
    # A cut runs even with nothing alive, to put out the lights.
    threads = max(census["living"], 1 if cut else census["pooled"])
    groups, side = (threads + GROUP - 1) // GROUP, 1 - census["side"]
    turn["batches"], turn["births"], turn["groups"] = count, census["living"] - before, groups
    turn["side"], turn["fresh"] = side, cut or census["pooled"] == 0
    census["taken"], census["clock"], census["side"] = written, now, side
    census["pooled"] = census["living"]
    return int(groups)


@shared
def _bury(census: Row, now: float, cut: bool) -> None:
    """A particle leaves the pool in the frame after its death, so this is a frame behind."""
    today = math.floor((now if cut else census["clock"]) * DAYS_A_SECOND)
    for day in range(today - DAYS if cut else census["day"], today):
        census["living"] -= census["deaths"][day % DAYS]
        census["deaths"][day % DAYS] = 0
    census["day"] = today
    if cut:
        census["taken"] = 0


@shared
def _batch(
    emissions: Emissions,
    emission: Row,
    census: Row,
    given: Row,
    eye: Vec,
    batches: Table,
    count: int,
) -> int:
    effect, age = emissions.effects[emission["effect"]], given["clock"] - emission["start"]
    size, span = np.float64(emission["size"]), np.float64(emission["span"])
    at = along(vec(emission["position"]), vec(emission["velocity"]), clamp(age, 0.0, span))
    angle = size / (length(sub(at, eye)) + 1e-3)
    room = (census["capacity"] - census["living"]) / min(HEADROOM, census["capacity"])
    room = min(1.0, 1.2 * room)
    if angle <= effect["smallest"] + CROWDED_OUT * (1.0 - room) ** 3:
        return count
    slowness = clamp((size / effect["size"]) ** effect["slowing"], 1.0 / SLOWEST, SLOWEST)
    enlarged = clamp(math.sqrt(effect["readable"] / angle), 1.0, ENLARGEMENT)
    seed = scramble(emission["seed"], int(1000.0 * emission["start"]) if span else 0)
    for index in range(effect["first"], effect["end"]):
        layer, own = emissions.layers[index], scramble(seed, index - effect["first"])
        left = span + slowness * (layer["delay"][1] + layer["life"][1]) - age
        kept = _kept(layer, census, enlarged * angle * room * room)
        wanted = kept * layer["count"] * (span / slowness if span else 1.0)
        born = min(int(wanted + uniform(own, 0)), census["capacity"] - census["living"])
        if left <= 0.0 or born == 0 or count == len(batches):
            continue
        batch = batches[count]
        store(batch["position"], sub(emission["position"], given["origin"]))
        for axis in range(3):
            batch["velocity"][axis] = emission["velocity"][axis]
            batch["axis"][axis], batch["tint"][axis] = (
                emission["axis"][axis],
                emission["tint"][axis],
            )
        batch["size"], batch["span"], batch["lit"] = size * enlarged, span, emission["lit"]
        batch["age"], batch["pace"], batch["kept"] = age, 1.0 / slowness, kept
        batch["phase"] = (emission["start"] + 100.0 * uniform(emission["seed"], 1)) % 1000.0
        batch["layer"], batch["seed"], batch["count"] = index, own, born
        batch["first"], count = _enrol(census, born, given["clock"] + left), count + 1
    return count


@shared
def _kept(layer: Row, census: Row, angle: float) -> float:
    """The share of a layer's count that is worth making."""
    afforded = layer["essential"] + (1.0 - layer["essential"]) * census["density"]
    seen = 1.0 if angle >= layer["detail"] else angle / layer["detail"]
    return float(max(seen * afforded * census["share"], layer["least"] / layer["count"]))


@shared
def _enrol(census: Row, born: int, death: float) -> int:
    """Returns how many had been enrolled before them, which numbers them."""
    day = min(math.floor(death * DAYS_A_SECOND) + 1, census["day"] + DAYS - 1)
    census["deaths"][day % DAYS] += born
    census["living"] += born
    return int(census["living"] - born)
