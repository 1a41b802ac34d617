"""The sound of each thing that happens in a tick."""

import math
from typing import NamedTuple

import numpy as np

from vrgame.content.fields import Side
from vrgame.frame.snapshot import NOBODY, Happening, Munition, is_flak, row_of
from vrgame.frame.sound import ONCE, Sound
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import quat, unrotate
from vrgame.maths.vector import FORWARD, Vec, clamp, dot, sub, vec
from vrgame.present.demise import HULK_RADIUS
from vrgame.present.sounds.chains import cue_chains
from vrgame.present.sounds.cues import in_cabin, in_space

CUES_PER_EVENT = 2
LARGE = HULK_RADIUS
"""The radius, in metres, from which a ship sounds like a large one."""
FIGHTER = 8.0
"""The radius that the small explosion was made for."""
HEAVY_BOLT = 20.0
"""The damage from which a pilot's gun sounds like a turret's."""
BROADSIDE = 45.0
"""The damage from which any gun sounds like a capital ship's main battery."""
CRASH = 40.0
"""The closing speed at which a collision is at its loudest."""


NEAR_EVENT = np.dtype([("event", "i8"), ("squared", "f8")])
"""For each `Sound`, the nearest event of a tick that makes it, and its distance squared."""


class Listener(NamedTuple):
    ship: int
    seat: Vec
    """In that ship's space."""
    ear: Vec
    """Where the viewer last was."""


@direct_kernel
def cue_events(
    cues: Table,
    count: int,
    events: Table,
    ships: Table,
    kinds: Table,
    mounts: Table,
    listener: Listener,
    nearest: Table,
    chains: Table,
    tick: int,
) -> int:
    """All that the listener has a part in is cued, and of the rest the nearest of each sound.

    Cues out in space are left in the level's frame.
    """
    me, row = listener.ship, row_of(ships, listener.ship)
    ear = listener.ear if row == NOBODY else vec(ships[row]["position"])
    for each in nearest:
        each["squared"] = math.inf
    for index in range(len(events)):
        event = events[index]
        if event["ship"] == me or event["other"] == me:
            count = _cue_own(cues, count, event, ships, kinds, mounts, listener)
        else:
            rival = nearest[_sound_of(event, kinds, mounts, False)]
            offset = sub(vec(event["position"]), ear)
            if dot(offset, offset) < rival["squared"]:
                rival["event"], rival["squared"] = index, dot(offset, offset)
    for sound in range(len(nearest)):
        if nearest[sound]["squared"] < math.inf:
            count = _cue_outside(cues, count, events[nearest[sound]["event"]], sound)
    return cue_chains(cues, count, chains, events, kinds, tick)


@shared
def _cue_own(
    cues: Table,
    count: int,
    event: Row,
    ships: Table,
    kinds: Table,
    mounts: Table,
    listener: Listener,
) -> int:
    what, mine = event["what"], event["ship"] == listener.ship
    sound = _sound_of(event, kinds, mounts, mine)
    if what == Happening.BURST or not (mine or what == Happening.COLLISION):
        count = _cue_outside(cues, count, event, sound)
        if mine:
            return count
        fatal = what == Happening.DEATH or what == Happening.PART_LOST or what == Happening.BURST
        mark = Sound.KILL.value if fatal else Sound.HIT_TICK.value
        # A higher tick tells the pilot that the target's shield still holds.
        pitch = 1.3 if what == Happening.SHIELD_HIT else 1.0
        return in_cabin(cues, count, mark, ONCE, FORWARD, 1.0, pitch)
    if what == Happening.ARRIVAL or what == Happening.DEPARTURE:
        return count
    place, row = FORWARD, row_of(ships, listener.ship)
    if what == Happening.SHOT:
        place = sub(vec(_mount_of(event, kinds, mounts)["position"]), listener.seat)
    elif row != NOBODY:
        offset = sub(vec(event["position"]), vec(ships[row]["position"]))
        place = sub(unrotate(quat(ships[row]["orientation"]), offset), listener.seat)
    gain, pitch = _manner(event, sound)
    return in_cabin(cues, count, sound, ONCE, place, gain, pitch)


@shared
def _cue_outside(cues: Table, count: int, event: Row, sound: int) -> int:
    gain, pitch = _manner(event, sound)
    motion = vec(event["position"]), vec(event["velocity"])
    return in_space(cues, count, sound, ONCE, motion, gain, pitch)


@shared
def _sound_of(event: Row, kinds: Table, mounts: Table, mine: bool) -> int:
    what, size = event["what"], event["size"]
    if what == Happening.SHOT:
        return _gun(event, _mount_of(event, kinds, mounts), mine)
    if what == Happening.SHIELD_HIT:
        return Sound.SHIELD_HIT.value
    if what == Happening.HULL_HIT:
        return Sound.HULL_HIT.value
    if what == Happening.COLLISION:
        return Sound.COLLISION.value
    if what == Happening.ARRIVAL or what == Happening.DEPARTURE:
        return Sound.ARRIVAL.value if what == Happening.ARRIVAL else Sound.DEPARTURE.value
    if what == Happening.LAUNCH:
        return Sound.DECOY.value if size == Munition.DECOY.value else Sound.LAUNCH.value
    if what == Happening.BURST and is_flak(event):
        return Sound.FLAK.value
    great = what == Happening.DEATH and (mine or size >= LARGE)
    return Sound.LARGE_EXPLOSION.value if great else Sound.SMALL_EXPLOSION.value


@shared
def _manner(event: Row, sound: int) -> tuple[float, float]:
    """The gain and pitch at which an event makes its sound."""
    size = event["size"]
    if sound == Sound.COLLISION:
        return clamp(size / CRASH, 0.2, 1.0), 1.0
    if sound == Sound.ARRIVAL or sound == Sound.DEPARTURE:
        return (1.0, 0.7) if size >= LARGE else (0.45, 1.15)
    if sound == Sound.SMALL_EXPLOSION:
        return 1.0, clamp((FIGHTER / max(size, 1.0)) ** 0.25, 0.75, 1.25)
    return 1.0, 0.7 if sound == Sound.LAUNCH and size == Munition.TORPEDO.value else 1.0


@shared
def _mount_of(event: Row, kinds: Table, mounts: Table) -> Row:
    return mounts[kinds[event["kind"]]["first_mount"] + max(event["part"], 0)]


@shared
def _gun(event: Row, mount: Row, mine: bool) -> int:
    if event["size"] >= BROADSIDE:
        return Sound.HEAVY_GUN.value
    if mount["slew"] > 0.0 or event["size"] >= HEAVY_BOLT:
        return Sound.TURRET.value
    if mine:
        return Sound.OWN_GUN.value
    return Sound.ENEMY_GUN.value if event["side"] == Side.ENEMY.value else Sound.FRIENDLY_GUN.value
