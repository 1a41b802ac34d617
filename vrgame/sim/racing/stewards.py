"""`Stewards`: watch a yard, time its player's laps and say which of them count."""

import math
import zlib
from typing import NamedTuple

import numpy as np
from msgspec import structs

from vrgame.content.racing.course import LONGEST_LAP, Course
from vrgame.content.racing.route import flat
from vrgame.content.racing.rules import MOST_LAPS
from vrgame.content.workshop.design import Design
from vrgame.frame.commands import Command, Fly, Grab, LineUp, Recover, Shove, Steer
from vrgame.frame.racing import Astray, Foul, Racing, Stage
from vrgame.frame.snapshot import TICK
from vrgame.frame.works import STILL, Works
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, pitch_and_yaw
from vrgame.maths.vector import FORWARD, UP, ZERO, Vec, along, sub
from vrgame.sim.machines.grabbing import Grabber
from vrgame.sim.machines.plot import Plot
from vrgame.sim.machines.righting import Righting
from vrgame.sim.machines.yard import Yard
from vrgame.sim.racing.gates import NEARBY, crossing
from vrgame.sim.records import Record

GRID = 16.0
"""Metres from the line back to the seat of a rover that waits to start."""
CREEP = 1.5
"""More metres than this before the lights go out are a false start."""
BEYOND = 1.0
"""Metres past a gate at which a rover is put back."""
WRONG_SPEED, WRONG_TICKS = 2.0, 60
"""Against the course for so long is the wrong way."""


class Lap(NamedTuple):
    stage: Stage = Stage.FREE
    gate: int = 0
    clock: float = 0.0
    seat: int = STILL
    build: int = 0
    """A checksum of the rover's design."""
    place: Vec = ZERO
    """Of its seat, a tick ago; in the countdown, on the grid."""
    against: int = 0
    """Ticks for which it has been going the wrong way."""
    missed: bool = False
    foul: Foul = Foul.NONE
    laps: int = 0


class Stewards:
    def __init__(self, course: Course, plot: Plot) -> None:
        self.course, self._lap = course, Record(Lap())
        self._gates = tuple(_stood(spot, heading, plot) for spot, heading in course.gates)
        self._inverses = [gate.inverse() for gate in self._gates]
        self._splits = np.zeros((3, len(self._gates)))
        """Of this lap, the last and the best."""
        self._times = np.zeros(MOST_LAPS)
        self.tables: dict[str, Table] = {
            "race lap": self._lap.table,
            "race splits": self._splits,
            "race times": self._times,
        }
        self._built: tuple[Design, int, int] | None = None
        self._read_tables()

    @property
    def racing(self) -> Racing:
        lap, (splits, last, best) = self._lap.value, self._shown
        astray = Astray.WRONG_WAY if lap.against > WRONG_TICKS else Astray.NO
        astray = Astray.MISSED if lap.missed else astray
        now = lap.stage, lap.gate, lap.clock, splits
        return Racing(
            self._gates, *now, self._all, lap.laps, last, best, lap.seat, astray, lap.foul
        )

    @property
    def is_finished(self) -> bool:
        return self._lap.value.laps >= self.course.laps

    def restored(self) -> None:
        """A save of a track that has since lost gates may be at one that there is not."""
        self._lap.restored()
        if not 0 <= (lap := self._lap.value).gate < len(self._gates):
            self._lap.value = Lap(foul=Foul.ABANDONED, laps=lap.laps)
        self._read_tables()

    def takes(self, command: Command, yard: Yard) -> bool:
        """Before the yard hears it."""
        lap = self._lap.value
        match command:
            case LineUp():
                self.line_up(yard)
            case Recover() if lap.stage is Stage.LAP and yard.rig.device(Righting).seat == lap.seat:
                if self._put(yard, lap.seat, lap.gate - 1, BEYOND):
                    place = yard.works().pose(lap.seat).position
                    self._lap.value = lap._replace(place=place, against=0, missed=False)
            case Steer() if lap.stage is Stage.COUNTDOWN:
                yard.takes(structs.replace(command, throttle=0.0, brake=1.0, jump=False))
            case Fly() | Recover() if lap.stage is Stage.COUNTDOWN:
                pass
            case Grab() | Shove() if _are_joined(yard.design, command.part, lap.seat):
                self.void(Foul.CARRIED)
                return False
            case _:
                return False
        return True

    def line_up(self, yard: Yard) -> None:
        works = yard.works()
        if works.seat != STILL and self._put(yard, works.seat, 0, -GRID):
            yard.takes(Steer(0, 0, brake=1.0))
            self._lap.value = Lap()
            self._start(yard.works(), Stage.COUNTDOWN, -self.course.countdown)

    def step(self, works: Works, yard: Yard) -> None:
        """After the yard's own."""
        if foul := self._foul(works, yard):
            self.void(foul)
        lap = self._lap.value
        if lap.stage is Stage.COUNTDOWN:
            clock = lap.clock + TICK
            is_off = clock > -TICK / 2
            stage = Stage.LAP if is_off else Stage.COUNTDOWN
            self._lap.value = lap._replace(stage=stage, clock=0.0 if is_off else clock)
        elif lap.stage is Stage.LAP:
            self._time(lap, works.pose(lap.seat).position)
        else:
            self._await(lap, works)

    def void(self, foul: Foul) -> None:
        if (lap := self._lap.value).stage is not Stage.FREE:
            self._lap.value = Lap(foul=foul, laps=lap.laps)
            self._read_tables()

    def _foul(self, works: Works, yard: Yard) -> Foul:
        lap = self._lap.value
        if lap.stage is Stage.FREE:
            return Foul.NONE
        if not yard.rig.has(lap.seat) or self._build(works.design, lap.seat) != lap.build:
            return Foul.EDITED
        if works.seat != STILL and not _are_joined(works.design, works.seat, lap.seat):
            return Foul.SWAPPED
        if _are_joined(works.design, yard.rig.device(Grabber).held, lap.seat):
            return Foul.CARRIED
        if works.aloft:
            return Foul.FLOWN
        if lap.stage is Stage.COUNTDOWN:
            moved = math.dist(works.pose(lap.seat).position, lap.place)
            return Foul.FALSE_START if moved > CREEP else Foul.NONE
        return Foul.ABANDONED if lap.clock > LONGEST_LAP else Foul.NONE

    def _await(self, lap: Lap, works: Works) -> None:
        """A lap may also begin with a flying start."""
        is_driving = works.seat != STILL and not works.aloft
        place = works.pose(works.seat).position if is_driving else ZERO
        seat, build = (
            (works.seat, self._build(works.design, works.seat)) if is_driving else (STILL, 0)
        )
        crossed = crossing(self._inverses[0], self.course.width, lap.place, place)
        self._lap.value = lap._replace(seat=seat, build=build, place=place)
        if is_driving and (seat, build) == (lap.seat, lap.build) and crossed and crossed.is_through:
            self._start(works, Stage.LAP, (1 - crossed.share) * TICK)

    def _start(self, works: Works, stage: Stage, clock: float) -> None:
        seat, laps = works.seat, self._lap.value.laps
        build, place = self._build(works.design, seat), works.pose(seat).position
        self._lap.value = Lap(stage, 1, clock, seat, build, place, laps=laps)
        self._read_tables()

    def _time(self, lap: Lap, place: Vec) -> None:
        before, gates, width = lap.place, self._inverses, self.course.width
        against = lap.against + 1 if self._is_against(before, place) else 0
        lap = lap._replace(clock=lap.clock + TICK, place=place, against=against)
        crossed = crossing(gates[lap.gate], width, before, place)
        if crossed and crossed.is_through:
            self._pass(lap, (1 - crossed.share) * TICK)
            return
        later = crossing(gates[(lap.gate + 1) % len(gates)], width, before, place)
        # Where the course doubles back, its other side crosses the same plane.
        is_beside = crossed and self.course.is_by(lap.gate, flat(place))
        self._lap.value = lap._replace(
            missed=bool(lap.missed or is_beside or (later and later.is_through))
        )

    def _pass(self, lap: Lap, ago: float) -> None:
        now, last, best = self._splits
        now[lap.gate - 1] = time = lap.clock - ago
        if lap.gate == 0:
            last[:], self._times[lap.laps % MOST_LAPS] = now, time
            if not 0.0 < best[-1] <= time:
                best[:] = now
            lap = lap._replace(clock=ago, laps=lap.laps + 1)
        self._lap.value = lap._replace(gate=(lap.gate + 1) % len(now), missed=False)
        self._read_tables()

    def _is_against(self, before: Vec, place: Vec) -> bool:
        velocity, route = flat(sub(place, before)) / TICK, self.course.route
        if abs(velocity) < WRONG_SPEED:
            return False
        index = route.index(route.nearest(flat(place)))
        is_near = abs(route.spots[index] - flat(place)) < NEARBY * self.course.width
        return bool(is_near and (velocity / route.ways[index]).real < -abs(velocity) / 2)

    def _put(self, yard: Yard, seat: int, gate: int, ahead: float) -> bool:
        pose = self._gates[gate]
        near = pose.apply(along(ZERO, FORWARD, ahead))
        return yard.stand(seat, near, pitch_and_yaw(pose.forward)[1])

    def _build(self, design: Design, seat: int) -> int:
        if not self._built or self._built[:2] != (design, seat):
            self._built = design, seat, _checksum(design, seat)
        return self._built[2]

    def _read_tables(self) -> None:
        lap, (now, last, best) = self._lap.value, map(tuple, self._splits.tolist())
        passed = (lap.gate - 1) % len(now) if lap.stage is Stage.LAP else 0
        self._shown = now[:passed], last * bool(lap.laps), best * bool(best[-1])
        kept = np.arange(max(lap.laps - MOST_LAPS, 0), lap.laps) % MOST_LAPS
        self._all = tuple(self._times[kept].tolist())


def _stood(spot: complex, heading: float, plot: Plot) -> Pose:
    return Pose((spot.real, -plot.gap((spot.real, 0.0, spot.imag)), spot.imag), about(UP, heading))


def _are_joined(design: Design, one: int, other: int) -> bool:
    whose = design.construction_of
    return 0 <= one < len(whose) and 0 <= other < len(whose) and bool(whose[one] == whose[other])


def _checksum(design: Design, seat: int) -> int:
    is_own, total = design.construction_of == design.construction_of[seat], 0
    owners = np.arange(len(is_own)), design.attachments["parts"][:, 0], design.links["target"]
    for table, parts in zip(design.tables, owners, strict=True):
        rows = np.ascontiguousarray(table).view(np.uint8).reshape(len(table), table.itemsize)
        total = zlib.crc32(rows[is_own[parts] & (table["state"] != 0)].tobytes(), total)
    return total
