"""Moves the level's frame, which carries the player's ship from world to world."""

import math

import numpy as np

from vrgame.content.fleet import Fleet
from vrgame.content.level import Level
from vrgame.content.phrase import Phrase
from vrgame.content.terrain import rocks
from vrgame.content.terrain.relief import FOOTSTEP, height, relief_of
from vrgame.content.terrain.soundings import sound
from vrgame.frame.afoot import Hatches, Walker
from vrgame.frame.commands import Command
from vrgame.frame.landing import Landing
from vrgame.frame.navigation import Navigation, Regime, Stage
from vrgame.frame.sky import Sky
from vrgame.frame.snapshot import NOBODY, TICK
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import quat, rotate, unrotate
from vrgame.maths.vector import UP, ZERO, Floats, Vec, add, clamp, length, sub, unit, vec
from vrgame.sim.flight.helm import TRIM
from vrgame.sim.flight.thrusters import has_engines
from vrgame.sim.ordnance.arsenal import Arsenal
from vrgame.sim.state import PLAYER_ROW, State
from vrgame.sim.voyage import notices
from vrgame.sim.voyage.autopilot import Autopilot
from vrgame.sim.voyage.console import Console, is_outside
from vrgame.sim.voyage.days import hurry_day
from vrgame.sim.voyage.hours import set_hour
from vrgame.sim.voyage.levelling import levelling
from vrgame.sim.voyage.motion import carry
from vrgame.sim.voyage.neighbours import ABSENCE, tend_neighbours
from vrgame.sim.voyage.readings import read_frame
from vrgame.sim.voyage.setting_out import new_voyage
from vrgame.sim.voyage.stick import hold_course
from vrgame.sim.voyage.tables import News
from vrgame.sim.voyage.weight import bear_weight

LEAST_THROTTLE = 0.05
DETAIL = 0.05
"""The ground is sounded in no finer detail than this share of the altitude."""

_REGIMES, _STAGES = tuple(Regime), tuple(Stage)


class Navigator:
    def __init__(
        self, level: Level, fleet: Fleet, state: State, arsenal: Arsenal, waypoints: Table
    ) -> None:
        """`waypoints` are the other pilots'. It keeps them where home is."""
        self._place, self.system = level.place, level.place.worlds
        self._state, self._rounds, self._racks = state, arsenal.rounds, arsenal.racks[PLAYER_ROW]
        self._waypoints, self._routes = waypoints, waypoints.copy()
        self._ship, self._systems = state.ships[PLAYER_ROW], state.systems[PLAYER_ROW]
        self._controls, self._ticks = state.controls[PLAYER_ROW], state.clock["tick"]
        self._motion = [self._ship[name] for name in ("position", "orientation", "spin")]
        self.voyage = voyage = new_voyage(level.place, vec(self._ship["position"]))
        self._frame, self._course = voyage.frame[0], voyage.course[0]
        solid = np.flatnonzero(self.system.table["solid"]).tolist()
        self._reliefs = {body: relief_of(self.system, body) for body in solid}
        self._autopilot = Autopilot(voyage, fleet, state, self._reliefs)
        self._notices = notices.Notices(self.system)
        self._absences = np.zeros(len(state.ships), ABSENCE)
        self._console = Console(level, voyage, state, self._autopilot, self._notices)
        self.tables: dict[str, Table] = {
            "frame": voyage.frame,
            "home": voyage.home,
            "course": voyage.course,
            "sights": voyage.sights,
            "absences": self._absences,
            "notice": self._notices.table,
        }
        self.sky: Sky
        self.navigation: Navigation
        self.gravity: Vec = ZERO
        """As it is felt in the level's frame, at the ship."""
        self.wants_gear = False
        """The autopilot is about to land."""
        self._resting, self._lift, self._levels = False, ZERO, False
        self._pitch_rate = float(fleet.tables.kinds[self._ship["kind"]]["turn"][0])
        self._stabilisers: int | None = None
        # The ship goes where it likes, and home is not always at the level's origin.
        state.clock["radius"] = math.inf
        self._read()
        self._frame["ground"] = self._ground(vec(self._ship["position"]), 0.0)
        self._rehearse()
        self._read()

    def takes(self, command: Command) -> bool:
        return self._console.takes(command)

    @property
    def ship(self) -> Vec:
        """Where it is in the level."""
        return vec(self._ship["position"])

    def set_hour(self, hour: float) -> None:
        if 0.0 <= hour <= 24.0:
            set_hour(self.voyage, hour)

    def notify(self, text: Phrase) -> None:
        """Show a line for a few seconds. It has no fields and no context."""
        self._console.say(text)

    def catch_up(self) -> None:
        """With a line that has been posted since its step."""
        if self._notices.at(self._ticks.item()) != self.navigation.notice:
            self._read()

    def hush(self) -> None:
        """Take down a line that is no longer true."""
        self._notices.clear()

    def restored(self) -> None:
        self._autopilot.restored()
        self._notices.restored()
        self._move_routes()
        self._read()

    def reground(self) -> None:
        """The ship has been put at another height, over ground that has changed."""
        frame, position = self._frame, vec(self._ship["position"])
        frame["place"] += rotate(frame["stars_from_level"], sub(position, vec(frame["ship"])))
        frame["ship"], frame["ground"] = position, self._ground(position, self.navigation.altitude)
        self._read()

    def steer(self, landing: Landing, walker: Walker | None, hatches: Hatches) -> None:
        if self._ticks.item() == 1:
            # There were no other ships yet when this was made.
            tend_neighbours(self.voyage, self._state, self._absences, self._rounds)
        self._console.work(landing, walker, hatches)
        self._resting = landing.resting or is_outside(walker)
        if self._course["stage"]:
            self._fly_itself(landing, self._console.is_shut(hatches))
        elif self.navigation.regime is Regime.WARP:
            trimmed = self._frame["throttle"] - float(self._controls["move"][2]) * TRIM * TICK
            self._frame["throttle"] = clamp(trimmed, LEAST_THROTTLE, 1.0)
        elif self.navigation.regime is not Regime.ORBIT and not self._controls["turn"].any():
            pitch = levelling(quat(self._ship["orientation"]), self.navigation.regime, landing)
            self._controls["turn"][0], self._levels = pitch / self._pitch_rate, True
        if self.navigation.regime is Regime.SURFACE and not landing.resting:
            self._weigh(hovers=not any(landing.legs) or self._controls["move"][1] > 0.0)
        elif self.navigation.regime in (Regime.WARP, Regime.ENTRY):
            self._controls["fire"] = self._racks["launch"] = self._racks["release"] = False

    def step(self) -> None:
        if self._levels:
            self._controls["turn"][0], self._levels = 0.0, False
        if self._stabilisers is not None:
            self._systems["stabilisers"], self._stabilisers = self._stabilisers, None
        if self._lift != ZERO:
            self._ship["thrust"], self._lift = add(self._ship["thrust"].tolist(), self._lift), ZERO
        position, orientation, spin = (tuple(each.tolist()) for each in self._motion)
        ground = self._ground(position, self.navigation.altitude)
        hurry_day(self.voyage, self._place, self.sky)
        news = carry(self.voyage, position, orientation, length(spin), ground, self._resting)
        if tend_neighbours(self.voyage, self._state, self._absences, self._rounds):
            self._move_routes()
        if news:
            self._console.hear(News(news))
        self._read()

    def _fly_itself(self, landing: Landing, shut: bool) -> None:
        if not has_engines(self._systems) or self._ship["handle"] == NOBODY:
            return self._console.let_go(notices.NO_ENGINES)
        helm = self._autopilot.fly(self.sky, self.navigation, landing, shut)
        if isinstance(helm, Phrase):
            return self._console.let_go(helm)
        self._stabilisers, self._systems["stabilisers"] = self._systems["stabilisers"], False
        return hold_course(self._state, *helm)

    def _weigh(self, hovers: bool) -> None:
        near, navigation = self.sky.near, self.navigation
        floor = -math.inf if near in self._reliefs else self.voyage.bounds[near]["floor"]
        forces = -self.gravity[1], navigation.air, navigation.altitude - floor
        self._lift = bear_weight(self._state.ships, self._state.systems, *forces, hovers)

    def _ground(self, ship: Floats, altitude: float) -> float:
        """Its height under the ship. From a radius up that counts for nothing."""
        relief, body = self._reliefs.get(self.sky.near), self.sky.level_from_body
        if relief is None or altitude > relief.radius:
            return 0.0
        up = unit(unrotate(body.orientation, sub(ship, body.position)))
        ground = height(relief, up, max(DETAIL * altitude, FOOTSTEP))
        return ground * min(2.0 - 2.0 * altitude / relief.radius, 1.0)

    def _move_routes(self) -> None:
        if len(self._routes):
            home = self.voyage.home[0]
            axes = np.array([rotate(home["orientation"], axis) for axis in np.eye(3)])
            self._waypoints[:] = self._routes @ axes + home["position"]

    def _read(self) -> None:
        sky, regime, motion, course, pull = read_frame(self.voyage, self._state.ships)
        distance, seconds, throttle, stage = course
        sun, level_from_stars, centre, turn, near, date = sky
        self.sky = Sky(sun, level_from_stars, Pose(centre, turn), near, date)
        self.gravity = (0.0, -pull, 0.0) if pull else ZERO
        self.wants_gear = stage == Stage.SETTLE
        self.navigation = Navigation(
            _REGIMES[regime],
            *motion,
            self._autopilot.destination,
            distance,
            seconds,
            stage != Stage.IDLE,
            self._notices.at(self._ticks.item()),
            throttle,
            _STAGES[stage],
        )

    def _rehearse(self) -> None:
        """So that no kernel compiles on the way."""
        state = self._state
        spare = {name: getattr(state, name).copy() for name in ("ships", "controls", "systems")}
        state = state._replace(**spare)
        hold_course(state, ZERO, ZERO, UP)
        bear_weight(state.ships, state.systems, 0.0, 0.0, 0.0, False)
        if relief := next(iter(self._reliefs.values()), None):
            sound(relief, UP)
            rocks.warm_up(relief)
