"""What constructions do that can be heard. Of each sound, only the two loudest are cued."""

import math
from typing import NamedTuple

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.materials import Ring
from vrgame.content.workshop.stock import Job
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import TICK
from vrgame.frame.sound import CUE, ONCE, Anchor, Path, Sound
from vrgame.frame.works import STILL, Works
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table, shared
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, quat, rotate
from vrgame.maths.vector import Vec, add, clamp, length, smoothstep, store, vec
from vrgame.present.constructions.bodies import local_from_yard
from vrgame.present.sounds.wheels import Wheels

_EACH = 2
NEARBY, ROARING = 2.5, 12.0
"""Metres at which a machine is half as strong; and a thruster or a gun."""
FAINTEST = 0.01
HOLDERS = 1 << 40
"""Added to a part's row, to hold a loop apart from any ship's."""
MOTOR_RATE, SERVO_RATE, PISTON_RATE, TOOTH_RATE = 30.0, 4.0, 0.4, 70.0
"""At which each sounds as its recipe: rad/s, m/s and teeth a second."""
USUAL_WIDTH = 0.2
"""Of a part that sounds as its recipe. A larger one is deeper."""
SOFTEST, HARDEST = 0.15, 5.0
"""Speeds of a knock."""

KNOCKS = {ring: Sound[f"KNOCK_{ring.name}"] for ring in Ring}
_LOOPS = Sound.MOTOR, Sound.SERVO, Sound.PISTON, Sound.GEARS, Sound.GEAR_SLIP, Sound.THRUST
_SOUNDS = *_LOOPS, Sound.TURBINE, Sound.FRIENDLY_GUN, *KNOCKS.values()


class Heard(NamedTuple):
    """Tables of `Works`; then of the catalogue; then the loudest so far, and each sound's first."""

    parts: Table
    body_of: Table
    bodies: Table
    gauges: Table
    meshes: Table
    knocks: Table
    construction_of: Table
    jobs: Table
    rings: Table
    loudest: Table
    slots: Table


class Machines:
    def __init__(self, catalogue: Catalogue) -> None:
        rings = np.array([KNOCKS[each.ring] for each in catalogue.materials])
        self._loudest, slots = np.zeros(_EACH * len(_SOUNDS), CUE), np.zeros(len(Sound), np.int64)
        self._loudest["sound"], self._loudest["anchor"] = np.repeat(_SOUNDS, _EACH), Anchor.CABIN
        slots[list(_SOUNDS)] = _EACH * np.arange(len(_SOUNDS))
        self._own = catalogue.jobs, rings, self._loudest, slots
        self._ticks: list[tuple[Works, int]] = []
        self._wheels = Wheels()
        self._listen(Works(), 0, Pose(), STILL, True)

    def notice(self, works: Works | None, tick: int) -> None:
        self._ticks = [*self._ticks[-2:], (works, tick)] if works and len(works.bodies) else []

    def cue(self, cues: Table, works: Works, moment: Moment, path: Path, blocked: float) -> int:
        """Write them, and count them. By contact, a rider hears only their own construction."""
        ticks, self._ticks = self._ticks, []
        self._loudest["gain"] = 0.0
        only = works.seat if path is Path.CONTACT else STILL
        yard = local_from_yard(moment, works)
        if path is Path.NONE or not yard:
            return 0
        seat_from_yard = moment.level_from_seat.inverse() @ yard
        for each, tick in ticks:
            self._listen(each, tick, seat_from_yard, only, True)
        self._listen(works, 0, seat_from_yard, only, False)
        heard = self._loudest[self._loudest["gain"] > 0.0]
        heard["path"], heard["blocked"] = path, blocked
        cues[: len(heard)] = heard
        if not len(works.wheels):
            return len(heard)
        return len(heard) + self._wheels.cue(cues[len(heard) :], works, moment, path, blocked)

    def _listen(self, works: Works, tick: int, seat: Pose, only: int, once: bool) -> None:
        design = works.design
        joined = works.body_of if only == STILL else design.construction_of
        tables = design.parts, works.body_of, works.bodies, works.gauges, works.meshes, works.knocks
        heard = Heard(*tables, joined, *self._own)
        _listen(heard, seat.position, seat.orientation, tick * TICK, only, once)


@direct_kernel
def _listen(heard: Heard, at: Vec, turn: Quat, seconds: float, only: int, once: bool) -> None:
    """For what sounds `once` in the tick that ends at `seconds`, or else for what lasts."""
    gauges, others = len(heard.gauges), len(heard.knocks) if once else len(heard.meshes)
    for i in range(gauges + others):
        if i < gauges:
            row = heard.gauges[i]["part"]
            sound, gain, pitch = _working(heard, i, seconds, once)
        elif once:
            knock = heard.knocks[i - gauges]
            row, force = knock["part"], smoothstep(SOFTEST, HARDEST, knock["speed"])
            sound = heard.rings[heard.parts[row]["material"]]
            gain, pitch = math.sqrt(force), 1.1 - 0.15 * force
        else:
            mesh = heard.meshes[i - gauges]
            row, teeth, slips = mesh["parts"][0], abs(mesh["rate"]), mesh["slipping"] != 0
            sound = Sound.GEAR_SLIP.value if slips else Sound.GEARS.value
            gain = 1.0 if slips else smoothstep(0.0, 0.5 * TOOTH_RATE, teeth) ** 0.5
            pitch = 1.0 if slips else math.sqrt(teeth / TOOTH_RATE)
        apart = only != STILL and heard.construction_of[row] != heard.construction_of[only]
        if gain > 0.0 and not apart:
            knocked = once and i >= gauges
            source = vec(heard.knocks[i - gauges]["position"]) if knocked else _position(heard, row)
            _offer(heard, sound, row, once, add(at, rotate(turn, source)), gain, pitch)


@shared
def _working(heard: Heard, index: int, seconds: float, once: bool) -> tuple[int, float, float]:
    """Its sound, gain and pitch."""
    gauge = heard.gauges[index]
    job, rate = heard.jobs[heard.parts[gauge["part"]]["stock"]], abs(float(gauge["rate"]))
    signal, load = abs(float(gauge["signal"])), min(abs(float(gauge["load"])), 1.0)
    if once:
        fired = job == Job.GUN.value and (seconds * rate) % 1.0 < TICK * rate
        return Sound.FRIENDLY_GUN.value, 0.8 * fired, 1.0
    if job == Job.THRUSTER.value:
        return Sound.THRUST.value, 1.6 * math.sqrt(signal), 0.8 + 0.4 * signal
    if job == Job.GYROSCOPE.value:
        return Sound.TURBINE.value, (0.25 + signal) * gauge["powered"], 0.9 + 0.4 * signal
    sound, usual = Sound.MOTOR.value, MOTOR_RATE
    if job == Job.SERVO.value:
        sound, usual = Sound.SERVO.value, SERVO_RATE
    elif job == Job.PISTON.value:
        sound, usual = Sound.PISTON.value, PISTON_RATE
    elif job != Job.MOTOR.value:
        return sound, 0.0, 1.0
    pace = smoothstep(0.0, 0.15 * usual, rate)
    if job == Job.MOTOR.value and signal > 0.0:  # however far it is geared down
        pace = max(pace, 0.6 * smoothstep(0.0, 0.005 * usual, rate))
    # One that strains and cannot move still hums.
    gain = (0.7 * pace + 0.3 * load * max(pace, signal)) * gauge["powered"]
    return sound, gain, (0.06 + rate / usual) ** 0.4


@shared
def _position(heard: Heard, row: int) -> Vec:
    at, body = vec(heard.parts[row]["position"]), heard.body_of[row]
    if body == STILL:
        return at
    moved = heard.bodies[body]
    return add(vec(moved["position"]), rotate(quat(moved["orientation"]), at))


@shared
def _offer(
    heard: Heard, sound: int, row: int, once: bool, place: Vec, gain: float, pitch: float
) -> None:
    roars = sound == Sound.THRUST.value or sound == Sound.FRIENDLY_GUN.value
    gain /= 1.0 + (length(place) / (ROARING if roars else NEARBY)) ** 1.5
    first = heard.slots[sound]
    cue = heard.loudest[first + (heard.loudest[first + 1]["gain"] < heard.loudest[first]["gain"])]
    if gain > max(cue["gain"], FAINTEST):
        size = heard.parts[row]["size"]
        depth = (USUAL_WIDTH**3 / (size[0] * size[1] * size[2])) ** (1 / 12)
        cue["gain"], cue["pitch"] = gain, clamp(pitch * clamp(depth, 0.55, 1.4), 0.3, 3.5)
        cue["holder"] = ONCE if once else HOLDERS + row
        store(cue["position"], place)
