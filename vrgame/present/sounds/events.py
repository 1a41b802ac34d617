"""The sound of each thing that happens in a tick."""

import math

import numpy as np

from vrgame.content.fields import Side
from vrgame.content.fleet import Tables
from vrgame.content.parts import Role
from vrgame.frame.snapshot import NOBODY, SLOTS, Happening, Munition, is_flak
from vrgame.frame.sound import ONCE, Path, Sound
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.noise import uniform
from vrgame.maths.vector import FORWARD, clamp, dot, length, scale, sub, unit, vec
from vrgame.present.sounds.cues import (
    AT_HAND,
    Sheet,
    Source,
    from_seat,
    in_cabin,
    in_space,
    on_hull,
    path_from,
)
from vrgame.present.sounds.paths import ADRIFT
from vrgame.present.sounds.sizes import FIGHTER, LARGE, depth_of, explosion_of
from vrgame.present.surfaces import Surface, surface_struck

CUES_PER_EVENT = 2
HEAVY_BOLT = 20.0
"""The damage from which a pilot's gun sounds like a turret's."""
BROADSIDE = 45.0
"""The damage from which any gun sounds like a capital ship's main battery."""
CRASH = 40.0
"""The closing speed at which a collision is at its loudest."""
FIREBALL = 0.45
"""A warhead sounds like a ship of this share of the radius within which it harms."""
RICOCHETS = 0.15, 0.85
"""The share of bolts that fly off a rock: of those that strike it square, and that graze it."""

NEAR_EVENT = np.dtype([("event", "i8"), ("squared", "f8")])
"""For each `Sound`, the nearest event of a tick that makes it, and its distance squared."""


@shared
def cue_events(sheet: Sheet, fleet: Tables, events: Table, ships: Table, nearest: Table) -> None:
    """All that the listener has a part in is cued, and of the rest the nearest of each sound."""
    me, ear = sheet.listener[0]["ship"], vec(sheet.listener[0]["ear"])
    for each in nearest:
        each["squared"] = math.inf
    for index in range(len(events)):
        event = events[index]
        sound = _sound_of(fleet, ships, event, event["ship"] == me)
        if event["ship"] == me or event["other"] == me:
            _cue_own(sheet, fleet, ships, event, sound)
        elif path_from(sheet, _solid_of(event)) != Path.NONE.value:
            offset, rival = sub(vec(event["position"]), ear), nearest[sound]
            if dot(offset, offset) < rival["squared"]:
                rival["event"], rival["squared"] = index, dot(offset, offset)
    for sound in range(len(nearest)):
        if nearest[sound]["squared"] < math.inf:
            _cue_outside(sheet, ships, events[nearest[sound]["event"]], sound)


@shared
def _cue_own(sheet: Sheet, fleet: Tables, ships: Table, event: Row, sound: int) -> None:
    what, mine = event["what"], event["ship"] == sheet.listener[0]["ship"]
    if what == Happening.BURST or not (mine or what == Happening.COLLISION):
        _cue_outside(sheet, ships, event, sound)
        if not (mine or _is_rock(fleet, event["kind"])):
            hit = what == Happening.SHIELD_HIT or what == Happening.HULL_HIT
            mark = Sound.HIT_TICK.value if hit else Sound.KILL.value
            # A higher tick tells the pilot that the target's shield still holds.
            in_cabin(sheet, mark, ONCE, FORWARD, 1.0, 1.3 if what == Happening.SHIELD_HIT else 1.0)
    elif not (what == Happening.ARRIVAL or what == Happening.DEPARTURE):
        gain, pitch = _manner(event, sound)
        place = from_seat(sheet, ships, vec(event["position"]))
        # What answers the pilot's own finger must be heard and felt, however long the ship.
        if what == Happening.LAUNCH or (what == Happening.SHOT and not _is_turret(fleet, event)):
            place = scale(place, AT_HAND / max(length(place), AT_HAND))
        on_hull(sheet, sound, ONCE, place, gain, pitch)


@shared
def _cue_outside(sheet: Sheet, ships: Table, event: Row, sound: int) -> None:
    gain, pitch = _manner(event, sound)
    source = Source(vec(event["position"]), vec(event["velocity"]), _solid_of(event))
    in_space(sheet, sound, ONCE, source, gain, pitch)
    if sound == Sound.ROCK_HIT and _ricochets(ships, event):
        # The whine is the bolt's, which has left the rock.
        flying = Source(source.position, source.velocity, ADRIFT)
        in_space(sheet, Sound.RICOCHET.value, ONCE, flying, 1.0, 1.0)


@shared
def _solid_of(event: Row) -> int:
    """A burst names the ship that fired it, which may be a kilometre away."""
    return ADRIFT if event["what"] == Happening.BURST else int(event["ship"])


@shared
def _is_rock(fleet: Tables, kind: int) -> bool:
    return bool(fleet.kinds[kind]["role"] == Role.ROCK.value)


@shared
def _ricochets(ships: Table, hit: Row) -> bool:
    """The bolt is taken to have come from where its shooter is now."""
    back = unit(sub(vec(ships[hit["other"] % SLOTS]["position"]), vec(hit["position"])))
    square = max(dot(back, vec(hit["normal"])), 0.0)
    return uniform(hit["seed"], 0) < RICOCHETS[1] + square * (RICOCHETS[0] - RICOCHETS[1])


@shared
def _sound_of(fleet: Tables, ships: Table, event: Row, mine: bool) -> int:
    what, size = event["what"], event["size"]
    if what == Happening.SHOT:
        return _gun(fleet, event, mine)
    if what == Happening.SHIELD_HIT:
        return Sound.SHIELD_HIT.value
    if what == Happening.HULL_HIT:
        surface = surface_struck(fleet, ships, event)
        if surface == Surface.ROCK.value:
            return Sound.ROCK_HIT.value
        return Sound.CANOPY_HIT.value if surface == Surface.GLASS.value else Sound.HULL_HIT.value
    if what == Happening.COLLISION:
        other = event["other"]
        rocky = other != NOBODY and _is_rock(fleet, ships[other % SLOTS]["kind"])
        return Sound.ROCK_COLLISION.value if rocky else Sound.COLLISION.value
    if what == Happening.ARRIVAL or what == Happening.DEPARTURE:
        return Sound.ARRIVAL.value if what == Happening.ARRIVAL else Sound.DEPARTURE.value
    if what == Happening.LAUNCH:
        return Sound.DECOY.value if size == Munition.DECOY.value else Sound.LAUNCH.value
    if what == Happening.BURST:
        return Sound.FLAK.value if is_flak(event) else explosion_of(FIREBALL * size)
    if _is_rock(fleet, event["kind"]):
        return Sound.ROCK_BREAK.value
    return explosion_of(LARGE if mine and what == Happening.DEATH else size)


@shared
def _manner(event: Row, sound: int) -> tuple[float, float]:
    """The gain and pitch at which an event makes its sound."""
    size = event["size"]
    if event["what"] == Happening.COLLISION:
        return clamp(size / CRASH, 0.2, 1.0), 1.0
    if sound == Sound.ARRIVAL or sound == Sound.DEPARTURE:
        return (1.0, 0.7) if size >= LARGE else (0.45, 1.15)
    if sound == Sound.SMALL_EXPLOSION and event["what"] != Happening.BURST:
        return 1.0, depth_of(size)
    if sound == Sound.ROCK_BREAK:
        return 1.0, depth_of(size * FIGHTER / LARGE)
    return 1.0, 0.7 if sound == Sound.LAUNCH and size == Munition.TORPEDO.value else 1.0


@shared
def _is_turret(fleet: Tables, shot: Row) -> bool:
    mount = fleet.mounts[fleet.kinds[shot["kind"]]["first_mount"] + max(shot["part"], 0)]
    return bool(mount["slew"] > 0.0)


@shared
def _gun(fleet: Tables, shot: Row, mine: bool) -> int:
    if shot["size"] >= BROADSIDE:
        return Sound.HEAVY_GUN.value
    if _is_turret(fleet, shot) or shot["size"] >= HEAVY_BOLT:
        return Sound.TURRET.value
    if mine:
        return Sound.OWN_GUN.value
    return Sound.ENEMY_GUN.value if shot["side"] == Side.ENEMY.value else Sound.FRIENDLY_GUN.value
