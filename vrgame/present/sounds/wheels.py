"""What wheels sound like. Those that the listener rides on are one voice, and the rest another."""

import math
from typing import NamedTuple

import numpy as np

from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import TICK
from vrgame.frame.sound import CUE, ONCE, Anchor, Path, Sound
from vrgame.frame.works import STILL, Works
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, rotate
from vrgame.maths.vector import Vec, add, along, clamp, dot, length, scale, smoothstep, store, vec
from vrgame.present.constructions.bodies import local_from_yard
from vrgame.present.rovers.surfaces import SURFACES, footing_of, skid_of, touches
from vrgame.present.sounds.machinery import SEA_LEVEL

NEARBY = 7.0
"""Metres at which a wheel is half as strong."""
FAINTEST, LOUDEST = 0.015, 1.5
HOLDERS = 1 << 41
CRUISING, GALE = 16.0, 45.0
"""Speeds at which tyres and motors sound as their recipes, and at which the slipstream does."""
USUAL_DIAMETER = 0.8
"""A larger wheel is deeper."""
SOFTEST, HARDEST = 0.7, 5.0
"""Speeds at which a spring is struck."""
SPEED_OF_SOUND = 340.0

_FIRST = Sound.ROLL_ROAD.value
_KINDS = Sound.SPRING_LEAP.value + 1 - _FIRST
_VOICE = np.dtype([("power", "f8"), ("pitch", "f8"), ("position", "f8", 3)])
"""The second and third are sums, weighted by the first."""


class Heard(NamedTuple):
    before: Table
    wheels: Table
    parts: Table
    body_of: Table
    bodies: Table
    construction_of: Table
    voices: Table
    """Each sound of the listener's own wheels, and then each of the others'."""
    cues: Table


class Wheels:
    def __init__(self) -> None:
        self._own = np.zeros(2 * _KINDS, _VOICE), np.zeros(2 * _KINDS, CUE)
        self._cued = (none := Works()).wheels, 0
        self._listen(none, 0, Pose(), 0.0, False)

    def cue(self, cues: Table, works: Works, moment: Moment, path: Path, blocked: float) -> int:
        """Write them, and count them. By contact, only those that are ridden on are heard."""
        yard, journey = local_from_yard(moment, works), moment.snapshot.journey
        if path is Path.NONE or not yard or not journey:
            return 0
        seat_from_yard, in_air = moment.level_from_seat.inverse() @ yard, path is Path.AIR
        air = (journey.navigation.air / SEA_LEVEL) ** 0.25 * in_air
        heard = self._listen(works, moment.snapshot.tick, seat_from_yard, min(air, 1.4), in_air)
        heard["path"], heard["blocked"] = path, blocked
        cues[: len(heard)] = heard
        return len(heard)

    def _listen(self, works: Works, tick: int, seat: Pose, air: float, others: bool) -> Table:
        (before, then), self._cued, design = self._cued, (works.wheels, tick), works.design
        joined = works.body_of if works.seat == STILL else design.construction_of
        tables = before, works.wheels, design.parts, works.body_of, works.bodies, joined
        how = seat.position, seat.orientation, works.seat, (tick - then) * TICK, air, others
        return self._own[1][: _listen(Heard(*tables, *self._own), *how)]


@direct_kernel
def _listen(
    heard: Heard, at: Vec, turn: Quat, seat: int, passed: float, air: float, others: bool
) -> int:
    for voice in heard.voices:
        voice["power"] = voice["pitch"] = 0.0
        store(voice["position"], (0.0, 0.0, 0.0))
    for row in range(len(heard.wheels)):
        wheel = heard.wheels[row]
        part, place = wheel["part"], add(at, rotate(turn, vec(wheel["point"])))
        is_own = seat != STILL and heard.construction_of[part] == heard.construction_of[seat]
        if heard.body_of[part] == STILL or not (is_own or others):
            continue
        velocity, away = (
            rotate(turn, vec(heard.bodies[heard.body_of[part]]["velocity"])),
            length(place),
        )
        receding = 0.0 if is_own else dot(velocity, place) / (away + 1e-6) / SPEED_OF_SOUND
        diameter = heard.parts[part]["size"][0]
        depth = (USUAL_DIAMETER / diameter) ** 0.5 / (1.0 + clamp(receding, -0.3, 0.3))
        is_known = row < len(heard.before) and heard.before[row]["part"] == part
        before = heard.before[row] if is_known and 0.0 < passed < 0.2 else wheel
        rush = air * is_own * length(velocity) / GALE
        for sound, gain, pitch in _noises(wheel, before, passed, 0.5 * diameter, rush):
            # Four wheels together are as loud as a recipe.
            power = (0.5 * gain / (1.0 + (away / NEARBY) ** 1.5)) ** 2
            voice = heard.voices[sound - _FIRST + _KINDS * (not is_own)]
            voice["power"] += power
            voice["pitch"] += power * pitch * depth
            store(voice["position"], along(vec(voice["position"]), place, power))
    return _gather(heard.voices, heard.cues)


_Noise = tuple[int, float, float]


@shared
def _noises(
    wheel: Row, before: Row, passed: float, radius: float, rush: float
) -> tuple[_Noise, ...]:
    """Each is a sound, its gain and its pitch."""
    surface, skid, charge = SURFACES[footing_of(wheel)], skid_of(wheel), 1.0 * wheel["charge"]
    pace, spin = abs(wheel["speed"]) / CRUISING, abs(wheel["rate"]) * radius / CRUISING
    effort, moving = min(abs(1.0 * wheel["effort"]), 1.0), smoothstep(0.0, 0.15, spin)
    blow = smoothstep(SOFTEST, HARDEST, (wheel["travel"] - before["travel"]) / max(passed, TICK))
    blow *= wheel["load"] > 0.0 and charge == 0.0
    rolling = min(pace, 2.0) ** 0.7 * touches(wheel)
    return (
        (surface["rolling"], rolling, 0.65 + 0.35 * min(pace, 3.0)),
        (surface["skidding"], 1.2 * skid, 1.1 - 0.2 * skid),
        (Sound.HUB_MOTOR.value, 0.3 * moving + 0.8 * effort, (0.12 + 0.88 * spin) ** 0.65),
        (Sound.BRAKES.value, wheel["braking"] * moving, 0.7 + 0.3 * min(spin, 2.0)),
        (Sound.SLIPSTREAM.value, 1.5 * min(rush, 1.3) ** 1.5, 0.7 + 0.5 * rush),
        (Sound.SPRING_CHARGE.value, math.sqrt(charge), 0.7 + 0.9 * charge),
        (Sound.SPRING_THUMP.value, 1.6 * math.sqrt(blow), 1.1 - 0.25 * blow),
        (Sound.SPRING_LEAP.value, 1.3 * before["charge"] * (charge == 0.0), 1.0),
    )


@shared
def _gather(voices: Table, cues: Table) -> int:
    count = 0
    for index in range(len(voices)):
        voice, cue, sound = voices[index], cues[count], _FIRST + index % _KINDS
        if voice["power"] > FAINTEST**2:
            cue["sound"], cue["anchor"] = sound, Anchor.CABIN.value
            cue["holder"] = ONCE if sound >= Sound.SPRING_THUMP.value else HOLDERS + index
            cue["gain"] = min(math.sqrt(voice["power"]), LOUDEST)
            cue["pitch"] = clamp(voice["pitch"] / voice["power"], 0.3, 3.5)
            store(cue["position"], scale(vec(voice["position"]), 1.0 / voice["power"]))
            count += 1
    return count
