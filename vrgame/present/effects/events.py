"""Which of the library's effects each event of a tick sets off."""

import math

from vrgame.content.fleet import Tables
from vrgame.frame.snapshot import TICK, Happening, Munition, is_flak
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.noise import on_sphere
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import FORWARD, Vec, along, clamp, store, vec
from vrgame.present.effects.bolts import HEAVY_CALIBRE, calibre_of
from vrgame.present.effects.cues import Cue, Cues, Source, burst
from vrgame.present.effects.memory import is_rock
from vrgame.present.effects.wrecks import explode
from vrgame.present.surfaces import Surface, surface_struck

OWN_MUZZLE = 0.2
"""The size, in metres, of the player's own flashes, which are just outside the canopy."""
MUTED = 0.35
"""The strength of a hit that comes hard on the heels of another."""
FIREBALL, SWELLING = 0.3, 0.003
"""A warhead's blast as a share of the radius within which it harms, and more for each metre."""
FLAK_CLOUD = 0.45
"""The same for a shell's."""
LAUNCH, TORPEDO_LAUNCH = 1.2, 2.0
"""The size of a launch's puff, in metres."""


@shared
def source_of(event: Row, axis: Vec, size: float) -> Source:
    velocity = vec(event["velocity"])
    at = along(vec(event["position"]), velocity, -TICK)
    return Source(at, velocity, axis, size, event["seed"])


@shared
def hit_size(hit: Row) -> float:
    """In metres, from the damage or the speed of a collision."""
    return clamp(0.7 * math.sqrt(hit["size"]), 0.6, 12.0)


@shared
def cue_shot(cues: Cues, liveries: Table, shot: Row, own: bool) -> None:
    size = calibre_of(shot["size"])
    cue = Cue.MUZZLE_HEAVY.value if size > HEAVY_CALIBRE and not own else Cue.MUZZLE.value
    source = source_of(shot, vec(shot["normal"]), OWN_MUZZLE if own else size)
    flash = burst(cues, cue, source, 0.0)
    store(flash["tint"], vec(liveries[shot["side"]]["bolt"]))
    # Its light would strobe the cabin, which gets a steadier one from `bolts.py`.
    flash["lit"] = not own


@shared
def cue_hit(cues: Cues, fleet: Tables, ships: Table, hit: Row, muted: bool) -> None:
    source = source_of(hit, vec(hit["normal"]), hit_size(hit))
    flash = burst(cues, _impact(fleet, ships, hit), source, 0.0)
    if muted:
        store(flash["tint"], (MUTED, MUTED, MUTED))
    elif hit["what"] == Happening.COLLISION and is_rock(fleet, hit["kind"]):
        burst(cues, Cue.IMPACT_ROCK.value, source, 0.0)


@shared
def cue_other(cues: Cues, event: Row) -> None:
    """A launch, a burst or a jump."""
    what, size, ahead = event["what"], event["size"], rotate(quat(event["orientation"]), FORWARD)
    if what == Happening.LAUNCH:
        size = TORPEDO_LAUNCH if size == Munition.TORPEDO.value else LAUNCH
        burst(cues, Cue.LAUNCH.value, source_of(event, ahead, size), 0.0)
    elif what != Happening.BURST:
        cue = Cue.WARP_IN.value if what == Happening.ARRIVAL else Cue.WARP_OUT.value
        burst(cues, cue, source_of(event, ahead, size), 0.0)
    elif is_flak(event):
        burst(cues, Cue.FLAK.value, source_of(event, ahead, FLAK_CLOUD * size), 0.0)
    else:
        tilt = on_sphere(event["seed"], 5)
        explode(cues, source_of(event, tilt, size * (FIREBALL + SWELLING * size)), 0.0)
        burst(cues, Cue.WARHEAD.value, source_of(event, tilt, size), 0.0)


@shared
def _impact(fleet: Tables, ships: Table, hit: Row) -> int:
    """By what was struck."""
    if hit["what"] != Happening.HULL_HIT:
        return Cue.SHIELD.value if hit["what"] == Happening.SHIELD_HIT else Cue.CRASH.value
    surface = surface_struck(fleet, ships, hit)
    if surface == Surface.ROCK.value:
        return Cue.IMPACT_ROCK.value
    return Cue.IMPACT_GLASS.value if surface == Surface.GLASS.value else Cue.IMPACT_METAL.value
