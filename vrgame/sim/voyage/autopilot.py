"""The ship's autopilot: it takes a course, and flies the stages that are flown on thrusters.

`guidance` flies the others, by moving the frame.
"""

import math

from msgspec.structs import astuple

from vrgame.content.fleet import Fleet
from vrgame.content.phrase import Phrase
from vrgame.content.terrain.relief import Relief
from vrgame.content.terrain.soundings import STEEPEST_SLOPE
from vrgame.frame.commands import Destination, Errand
from vrgame.frame.landing import Landing
from vrgame.frame.navigation import Navigation, Regime, Stage
from vrgame.frame.sky import Sky
from vrgame.frame.snapshot import NOBODY, TICK_RATE
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import quat, rotate, unrotate
from vrgame.maths.vector import FORWARD, UP, ZERO, Vec, length, scale, sub, unit, vec
from vrgame.sim.harbours import harbours_of
from vrgame.sim.poses import pose_of
from vrgame.sim.state import PLAYER_ROW, State, is_flying
from vrgame.sim.voyage import notices, touchdown
from vrgame.sim.voyage.docking import OUTSIDE, Dock, Helm
from vrgame.sim.voyage.home import FAR_OFF, SIGHT, is_in_orbit, reach_of
from vrgame.sim.voyage.obstacles import SHIP_BERTH
from vrgame.sim.voyage.tables import NOWHERE, Voyage

SHORT_FLIGHT = 2500.0
"""A site or a hangar within this is flown to on thrusters."""
TAKE_OFF = 45.0
"""The clearance at which warp takes over."""
THERE = 30.0
"""A ship that stands within this of its site does not move."""
LONGEST_SETTLING = 150 * TICK_RATE
"""After this many ticks of trying to set down, something is in the way, and it gives up."""

_ERRANDS = tuple(Errand)


class Autopilot:
    def __init__(
        self, voyage: Voyage, fleet: Fleet, state: State, reliefs: dict[int, Relief]
    ) -> None:
        self._voyage, self._reliefs, self._systems = voyage, reliefs, state.systems
        self._frame, self._home, self._course = voyage.frame[0], voyage.home[0], voyage.course[0]
        self._ship = state.ships[PLAYER_ROW]
        self._legs = _reach_of_legs(fleet, state)
        self._docks = _docks(fleet, state.ships)
        self.restored()

    def restored(self) -> None:
        course = self._course
        spot = (float(course["spot"][0]), float(course["spot"][1])) if course["spotted"] else None
        plotted = Destination(int(course["body"]), Errand(course["errand"]), spot)
        self.destination = None if plotted.body == NOWHERE else plotted

    def objection(self, destination: Destination) -> Phrase | None:
        bodies, (body, errand, spot) = self._voyage.bodies, astuple(destination)
        if errand is Errand.DOCK:
            reachable = is_in_orbit(self._home) or self._home["distance"] < 4 * SHORT_FLIGHT
            return None if reachable and self._dock() else notices.NO_CARRIER
        on_globe = spot is None or (abs(spot[0]) <= math.pi / 2 + 1e-9 and abs(spot[1]) <= 1e3)
        if not (0 <= body < len(bodies) and on_globe):
            return notices.NO_SUCH_PLACE
        if errand is Errand.LAND and body not in self._reliefs:
            return notices.NO_GROUND
        return notices.NO_RINGS if errand is Errand.RINGS and not bodies[body]["rings"][1] else None

    def plot(self, destination: Destination | None) -> None:
        """One that there is no objection to."""
        course = self._course
        self._voyage.course.fill(0)
        body, errand, spot = astuple(destination or Destination(NOWHERE))
        course["body"] = self._home["body"] if errand is Errand.DOCK else body
        course["errand"] = errand
        if spot and errand is Errand.LAND:
            course["spotted"], course["spot"] = True, spot
        self.restored()

    def engage(self, tick: int) -> None:
        course = self._course
        course["stage"], course["since"] = Stage.DEPART, tick
        course["tries"] = course["charted"] = course["reached"] = course["settling"] = 0

    def fly(self, sky: Sky, navigation: Navigation, landing: Landing, shut: bool) -> Helm | Phrase:
        """What to ask of the ship in this tick or, if the errand is over, what to say."""
        # A number from a table takes microseconds to compare with an enum.
        course = self._course
        errand, stage = _ERRANDS[course["errand"]], int(course["stage"])
        dock = self._dock() if errand is Errand.DOCK else None
        if errand is Errand.DOCK and not dock:
            return notices.NO_CARRIER
        here = sky.near == course["body"]
        if here and errand is Errand.LAND and not course["charted"]:
            self._survey(sky)
            if course["charted"] and course["flaw"] > STEEPEST_SLOPE:
                return notices.NO_SITE
        elif here and dock and stage != Stage.SETTLE:
            run = 0.6 * reach_of(self._home, self._voyage.bodies[sky.near])
            dock.lay_course(course, pose_of(self._home).inverse(), run)
        if stage == Stage.DEPART:
            return self._depart(sky, navigation, landing, dock, shut)
        if stage != Stage.SETTLE:
            return Helm(ZERO)
        course["settling"] += 1
        if course["settling"] > LONGEST_SETTLING:
            return notices.NO_SITE
        if dock:
            is_in = landing.resting and landing.carrier == dock.carrier["handle"]
            return notices.DOCKED if is_in else dock.way_in(self._ship)
        to_site = self._to_site(sky)
        if landing.resting and math.hypot(to_site[0], to_site[2]) < THERE:
            return notices.LANDED
        return Helm(touchdown.descent(to_site, navigation.altitude - self._legs))

    def _depart(
        self, sky: Sky, navigation: Navigation, landing: Landing, dock: Dock | None, shut: bool
    ) -> Helm:
        course, frame, regime = self._course, self._frame, navigation.regime
        lands_here = course["errand"] == Errand.LAND and sky.near == course["body"]
        if lands_here and not course["charted"]:
            return Helm(ZERO)
        on_thrusters = regime is Regime.SURFACE or regime is Regime.ORBIT
        if dock:
            gap = length(sub(dock.pose.position, vec(self._ship["position"])))
            is_close = gap < SHORT_FLIGHT or not is_in_orbit(self._home)
            is_close = is_close and on_thrusters and is_flying(dock.carrier)
        else:
            is_close = lands_here and regime is Regime.SURFACE and landing.carrier == NOBODY
            is_close = is_close and length(self._to_site(sky)) < SHORT_FLIGHT
        if is_close:
            course["stage"] = Stage.SETTLE
            return Helm(ZERO)
        if on_thrusters and (helm := self._clear_away(navigation)):
            return helm
        if shut and not landing.resting:
            course["stage"], frame["regime"], frame["leaving"] = Stage.CRUISE, Regime.WARP, True
        return Helm((0.0, touchdown.TOUCH * 4 * landing.resting, 0.0))

    def _clear_away(self, navigation: Navigation) -> Helm | None:
        """Out of a hangar, up from the ground, or away from a ship."""
        for dock in self._docks:
            if is_flying(dock.carrier) and dock.has_in_lane(self._ship):
                return dock.way_out(self._ship)
        if navigation.regime is Regime.SURFACE and navigation.altitude < TAKE_OFF:
            return Helm(scale(UP, 4.0 + 0.8 * max(navigation.altitude, 0.0)))
        offset, gap = neighbour_of(self._voyage)
        if gap < SHIP_BERTH:
            x, y, z = scale(unit(offset), -0.4 * OUTSIDE)
            return Helm((x, abs(y) if navigation.regime is Regime.SURFACE else y, z))
        return None

    def _survey(self, sky: Sky) -> None:
        course, turn = self._course, sky.level_from_body.orientation
        ship = sky.level_from_body.inverse().apply(vec(self._ship["position"]))
        sunward = unit(unrotate(turn, sub(sky.sun, sky.level_from_body.position)))
        nose = unrotate(turn, rotate(quat(self._ship["orientation"]), FORWARD))
        if touchdown.search(course, self._reliefs[sky.near], ship, nose, sunward):
            touchdown.lay_glide(course, ship, float(self._voyage.bounds[sky.near]["ceiling"]))

    def _to_site(self, sky: Sky) -> Vec:
        site = sky.level_from_body.apply(vec(self._course["site"]))
        return sub(site, vec(self._ship["position"]))

    def _dock(self) -> Dock | None:
        """The first whose carrier is flying, here or at home."""
        for dock in self._docks:
            if is_flying(dock.carrier) or self._systems[dock.row]["stowed"]:
                return dock
        return None


def neighbour_of(voyage: Voyage) -> tuple[Vec, float]:
    """The offset to the nearest other ship, in the level, and the gap between the two."""
    home = voyage.home[0]
    if not home["distance"] < SIGHT:
        return FAR_OFF, math.inf
    offset = sub(pose_of(home).apply(vec(home["neighbour"])), vec(voyage.frame[0]["ship"]))
    return offset, length(offset) - float(home["bulk"])


def _docks(fleet: Fleet, ships: Table) -> list[Dock]:
    """Those that the player's ship fits into."""
    kinds = fleet.tables.kinds[ships["kind"]]
    radii, size = kinds["radius"].tolist(), 2 * kinds["half"][PLAYER_ROW]
    return [
        Dock(hangar, ships, row, radii[row] + radii[PLAYER_ROW], radii[PLAYER_ROW])
        for row, hangar in harbours_of(fleet, ships).items()
        if (size < hangar.box).all()
    ]


def _reach_of_legs(fleet: Fleet, state: State) -> float:
    """How far below its origin the player's ship stands, or 0 if it has no gear."""
    parts = fleet.assemblies[state.ships[PLAYER_ROW]["kind"]].parts
    soles = (f.ship_from_part.apply((0.0, -f.part.leg.length, 0.0)) for f in parts if f.part.leg)
    return max((-sole[1] for sole in soles), default=0.0)
