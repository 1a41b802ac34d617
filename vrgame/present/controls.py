"""The cabin's moving parts, which show the ship's true state, and the gloves that work them."""

import math

import numpy as np

from vrgame.content.cockpit import (
    DIAL_STEP,
    FULL,
    FULL_TILT,
    GATE,
    REVERSE,
    SEAT_FROM_KNOB,
    STICK,
    THROTTLE,
    Knob,
    Piece,
    has_controls,
)
from vrgame.content.colours import Colours
from vrgame.content.fields import Side
from vrgame.content.fleet import Fleet
from vrgame.frame.commands import Bus
from vrgame.frame.handling import Handling
from vrgame.frame.input import FrameInput, Handedness
from vrgame.frame.moment import Moment
from vrgame.frame.scene import INSTANCE, Style
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, Quat, from_spin, multiply, quat, rotate, unrotate
from vrgame.maths.vector import ZERO, Vec, add, clamp, lerp, scale, store, vec
from vrgame.present import gloves
from vrgame.present.gloves import ON_RIM, ON_STICK, ON_THROTTLE, Gloves
from vrgame.present.headlights import Headlights

THROW, TRAVEL = math.radians(28), 0.006
"""Of a switch to either side, and of a button in metres."""
SNAP, SPRING = 0.02, 0.06
"""Seconds in which a knob, and a lever that nobody holds, go most of the way."""
DARK, LIT, NEARED = 0.8, 26.0, 50.0
"""A lamp's light."""

MOVING = np.dtype(
    [
        ("piece", "i8"),
        ("bit", "i8"),  # its own in a `Handling`'s sets
        ("position", "f8", 3),  # this and the next are at rest, in the seat's space
        ("orientation", "f8", 4),
        ("moved", "f8", 3),  # radians about its axes, or metres along them
    ]
)
_STICK_BIT, _THROTTLE_BIT, _BUSES = len(Knob), len(Knob) + 1, len(Bus)
_SWITCHES = tuple(Knob)[: Knob.POWER]
_KNOBS = (*[Piece.SWITCH_LEVER] * 4, Piece.POWER_DIAL, *[Piece.PUSH_BUTTON] * 3)
_LAYOUT = (
    *((_KNOBS[knob], knob, SEAT_FROM_KNOB[knob]) for knob in Knob),
    (Piece.STICK, _STICK_BIT, Pose(STICK.base)),
    (Piece.THROTTLE, _THROTTLE_BIT, Pose(THROTTLE.base)),
    (Piece.STICK_BASE, _STICK_BIT, Pose(STICK.base)),
    (Piece.THROTTLE_BASE, _THROTTLE_BIT, Pose(THROTTLE.base)),
    *((Piece.SWITCH_LAMP, knob, SEAT_FROM_KNOB[knob]) for knob in _SWITCHES),
    (Piece.SWITCHBOARD, 0, Pose()),
)
MOST_ROWS = len(_LAYOUT) + 2 * gloves.ROWS


class CabinControls:
    def __init__(self, fleet: Fleet, kind: int, look: Colours, headlights: Headlights) -> None:
        built, livery = fleet.tables.kinds[kind], look.liveries[Side.FRIENDLY]
        self._moving = np.array(
            [(piece, bit, at.position, at.orientation, ZERO) for piece, bit, at in _LAYOUT], MOVING
        )[: len(_LAYOUT) * has_controls(fleet.assemblies[kind])]
        self._count, first = len(self._moving), len(fleet.model_names) + len(fleet.assemblies)
        self._rows = rows = np.zeros(MOST_ROWS, INSTANCE)
        rows[["style", "scale"]] = Style.CABIN, 1
        rows["paint"], rows["trim"] = livery.paint, livery.trim
        rows["model"][: self._count] = first + self._moving["piece"]
        self._gloves = Gloves(rows[self._count :][: 2 * gloves.ROWS], first)
        self._shown = [rows[: self._count + hands * gloves.ROWS] for hands in range(3)]
        self._limits = (*vec(built["turn"]), float(built["cruise"]))
        self._colours = np.array([look.holograms.plain, look.holograms.bright])
        self._headlights, self._time = headlights, -math.inf

    def placed(
        self,
        handling: Handling,
        moment: Moment,
        frame: FrameInput,
        seat: Pose,
        shake: Vec,
        viewer: Pose,
    ) -> Table:
        """Their instances, which last until the next call. `seat`, the pilot's, is local, and so
        is `viewer`, the space that the hands are in."""
        player, seconds, self._time = moment.snapshot.player, frame.time - self._time, frame.time
        on = (
            self._headlights.on
            | handling.stabilisers << 1
            | player.drifting << 2
            | player.matching << 3
            | (player.warheads > 0) << 6
            | (player.decoys > 0) << 7
            | (handling.on_stick is not None) << _STICK_BIT
            | (handling.on_throttle is not None) << _THROTTLE_BIT
        )
        slide = math.nan if handling.slide is None else handling.slide
        _move(
            *(self._rows, self._moving, self._colours, moment.ships, moment.viewer, self._limits),
            *(on, handling.near, handling.pushed, player.bus, handling.tilt, slide),
            *(handling.tilt_rolls, handling.side, seconds, seat.position, seat.orientation, shake),
        )
        slot = 0
        for hand in frame.hands:
            if not hand.seat_from_grip:
                continue
            if hand.which is handling.on_stick:
                self._gloves.hold(slot, hand, Pose(*_pose_of(self._rows, _STICK_BIT)), ON_STICK)
            elif hand.which is handling.on_throttle:
                lever = Pose(*_pose_of(self._rows, _THROTTLE_BIT))
                self._gloves.hold(slot, hand, lever, ON_THROTTLE)
            elif rim := handling.on_rim[hand.which is Handedness.RIGHT]:
                self._gloves.hold(slot, hand, viewer @ rim, ON_RIM)
            else:
                pointing = handling.pointing[hand.which is Handedness.RIGHT]
                self._gloves.free(slot, hand, hand.seat_from_grip, viewer, pointing)
            slot += 1
        return self._shown[slot]


def _pose_of(rows: Table, row: int) -> tuple[Vec, Quat]:
    return vec(rows["position"][row].tolist()), quat(rows["orientation"][row].tolist())


@direct_kernel
def _move(
    rows: Table,
    moving: Table,
    colours: Table,
    ships: Table,
    viewer: int,
    limits: Quat,
    on: int,
    near: int,
    pushed: int,
    bus: int,
    tilt: Vec,
    slide: float,
    tilt_rolls: bool,
    side: float,
    seconds: float,
    seat: Vec,
    facing: Quat,
    shake: Vec,
) -> None:
    """`limits` are the ship's top rates of turn, and its cruising speed."""
    alive, ship = viewer != NOBODY, ships[max(viewer, 0)]
    on |= (ship["target"] != NOBODY) << Knob.TARGET.value | 1 << Knob.POWER.value
    if not on >> _STICK_BIT & 1:
        stabilised = bool(on >> Knob.STABILISERS.value & 1)
        tilt = _tilt_for(ship, limits, tilt_rolls and not stabilised) if alive else ZERO
    if math.isnan(slide):
        slide = _slide_for(ship, limits[3]) if alive else 0.0
    for n in range(len(moving)):
        part, row = moving[n], rows[n]
        piece, bit = part["piece"], part["bit"]
        is_on, is_near, is_lever = on >> bit & 1, near >> bit & 1, bit >= _STICK_BIT
        wanted = _wanted(piece, is_on, pushed >> bit & 1, bus, tilt, slide)
        share = 1.0 - math.exp(-abs(seconds) / (SPRING if is_lever else SNAP))
        moved = wanted if is_lever and is_on else lerp(vec(part["moved"]), wanted, share)
        store(part["moved"], moved)

        slides = piece == Piece.THROTTLE.value or piece == Piece.PUSH_BUTTON.value
        (x, y, z), turn = vec(part["position"]), quat(part["orientation"])
        at = add((x * side if is_lever else x, y, z), rotate(turn, moved if slides else ZERO))
        turn = multiply(turn, IDENTITY if slides else from_spin(moved, 1.0))
        store(row["position"], add(seat, rotate(facing, add(at, shake))))
        store(row["orientation"], multiply(facing, turn))

        # A switch's lamp tells its state alone, and its lever that a hand is near.
        lit = is_on and piece != Piece.SWITCH_LEVER.value
        neared = is_near and piece != Piece.SWITCH_LAMP.value
        light = NEARED if neared and lit else LIT if neared or lit else DARK
        store(row["glow"], scale(vec(colours[int(neared)]), light * alive))
        row["char"] = 0.0 if alive else 0.85


@shared
def _wanted(piece: int, on: int, pushed: int, bus: int, tilt: Vec, slide: float) -> Vec:
    if piece == Piece.SWITCH_LEVER.value:
        # One that the ship refuses still gives a little under the finger.
        return (-THROW if on else THROW * (0.4 if pushed else 1.0)), 0.0, 0.0
    if piece == Piece.PUSH_BUTTON.value:
        return 0.0, 0.0, -TRAVEL * pushed
    if piece == Piece.POWER_DIAL.value:
        return 0.0, 0.0, DIAL_STEP * ((_BUSES - 1) / 2 - bus)
    if piece == Piece.THROTTLE.value:
        return 0.0, 0.0, -slide
    return tilt if piece == Piece.STICK.value else ZERO


@shared
def _tilt_for(ship: Row, rates: Quat, tilt_rolls: bool) -> Vec:
    """Where the stick would be to turn the ship as it is turning, whoever is flying it."""
    spin = ship["spin"]
    pitch = clamp(spin[0] / max(rates[0], 1e-9), -1.0, 1.0) * FULL_TILT
    yaw = clamp(spin[1] / max(rates[1], 1e-9), -1.0, 1.0) * FULL_TILT
    roll = clamp(spin[2] / max(rates[2], 1e-9), -1.0, 1.0) * FULL_TILT
    return (pitch, yaw, roll) if tilt_rolls else (pitch, roll, yaw)


@shared
def _slide_for(ship: Row, cruise: float) -> float:
    ahead = -unrotate(quat(ship["orientation"]), vec(ship["velocity"]))[2] / max(cruise, 1e-9)
    return clamp(ahead * FULL, REVERSE, GATE)
