"""The sound of each thing that happens in a tick."""

from vrgame.content.fields import Side
from vrgame.frame.snapshot import NOBODY, Happening, row_of
from vrgame.frame.sound import ONCE, Sound
from vrgame.maths.kernels import Row, Table, kernel, shared
from vrgame.maths.quaternion import quat, unrotate
from vrgame.maths.vector import FORWARD, Vec, clamp, sub, vec
from vrgame.present.sounds.cues import in_cabin, in_space

CUES_PER_EVENT = 2
SILENT = -1
LARGE = 30.0
"""The radius, in metres, from which a ship sounds like a large one."""
FIGHTER = 8.0
"""The radius that the small explosion was made for."""
HEAVY_BOLT = 20.0
"""The damage from which a pilot's gun sounds like a turret's."""
CRASH = 40.0
"""The closing speed at which a collision is at its loudest."""


@kernel
def cue_events(
    cues: Table,
    count: int,
    events: Table,
    ships: Table,
    kinds: Table,
    mounts: Table,
    me: int,
    seat: Vec,
) -> int:
    """Cues out in space are left in the level's frame. `seat` is in the ship's space."""
    row = row_of(ships, me)
    for event in events:
        what = event["what"]
        mount = mounts[kinds[event["kind"]]["first_mount"] + max(event["part"], 0)]
        sound, gain, pitch = _voice_of(event, mount, me)
        aboard = event["ship"] == me or (what == Happening.COLLISION.value and event["other"] == me)
        if sound != SILENT and aboard:
            place = FORWARD
            if what == Happening.SHOT.value:
                place = sub(vec(mount["position"]), seat)
            elif row != NOBODY:
                offset = sub(vec(event["position"]), vec(ships[row]["position"]))
                place = sub(unrotate(quat(ships[row]["orientation"]), offset), seat)
            count = in_cabin(cues, count, sound, ONCE, place, gain, pitch)
        elif sound != SILENT:
            motion = vec(event["position"]), vec(event["velocity"])
            count = in_space(cues, count, sound, ONCE, motion, gain, pitch)
        if event["other"] == me and not aboard:
            fatal = what == Happening.DEATH.value or what == Happening.PART_LOST.value
            mark = Sound.KILL.value if fatal else Sound.HIT_TICK.value
            # A higher tick tells the pilot that the target's shield still holds.
            pitch = 1.3 if what == Happening.SHIELD_HIT.value else 1.0
            count = in_cabin(cues, count, mark, ONCE, FORWARD, 1.0, pitch)
    return count


@shared
def _voice_of(event: Row, mount: Row, me: int) -> tuple[int, float, float]:
    """An event's sound, gain and pitch."""
    what, size, mine = event["what"], event["size"], event["ship"] == me
    if what == Happening.SHOT.value:
        return _gun(event, mount, mine), 1.0, 1.0
    if what == Happening.SHIELD_HIT.value:
        return Sound.SHIELD_HIT.value, 1.0, 1.0
    if what == Happening.HULL_HIT.value:
        return Sound.HULL_HIT.value, 1.0, 1.0
    if what == Happening.COLLISION.value:
        return Sound.COLLISION.value, clamp(size / CRASH, 0.2, 1.0), 1.0
    if what == Happening.ARRIVAL.value or what == Happening.DEPARTURE.value:
        sound = Sound.ARRIVAL.value if what == Happening.ARRIVAL.value else Sound.DEPARTURE.value
        gain, pitch = (1.0, 0.7) if size >= LARGE else (0.45, 1.15)
        return SILENT if mine else sound, gain, pitch
    if what == Happening.DEATH.value and (mine or size >= LARGE):
        return Sound.LARGE_EXPLOSION.value, 1.0, 1.0
    return Sound.SMALL_EXPLOSION.value, 1.0, clamp((FIGHTER / max(size, 1.0)) ** 0.25, 0.75, 1.25)


@shared
def _gun(event: Row, mount: Row, mine: bool) -> int:
    if mount["slew"] > 0.0 or event["size"] >= HEAVY_BOLT:
        return Sound.TURRET.value
    if mine:
        return Sound.OWN_GUN.value
    return Sound.ENEMY_GUN.value if event["side"] == Side.ENEMY.value else Sound.FRIENDLY_GUN.value
