"""Works the scanner, and keeps what has been found."""

import math

import numpy as np
from msgspec.structs import replace

from vrgame.content.finds import part_titles
from vrgame.content.level import Level
from vrgame.content.sites import MOST, Site, sites_on
from vrgame.frame.afoot import Walker
from vrgame.frame.commands import Command, Device, Operate
from vrgame.frame.discovery import Discovery, News, Tidings
from vrgame.frame.landing import Landing
from vrgame.frame.navigation import Regime
from vrgame.frame.snapshot import NOBODY, TICK_RATE
from vrgame.maths.kernels import Table
from vrgame.maths.vector import Vec, vec
from vrgame.sim.discovery.quests import quest_of
from vrgame.sim.discovery.scanner import measure
from vrgame.sim.state import PLAYER_ROW, State
from vrgame.sim.voyage.navigator import Navigator

SCAN_TICKS = 4 * TICK_RATE
LOOK_TICKS = 10
"""How often ranges are measured."""
ARMS_LENGTH = 3.5
"""Metres beyond a site's radius, within which a walker has reached it."""
BESIDE = 250.0
"""Metres from a site, within which a ship has landed by it."""

SCANNER = np.dtype(
    [
        ("subject", "i8"),  # as `Discovery` has it, or NOBODY
        ("left", "i8"),  # ticks of the scan; 0 if there is none
        ("beside", "i8"),  # the site that the ship stands by, or NOBODY
        ("objective", "i8"),  # the quest's, or NOBODY
        ("news", "i8", 3),  # its tick, or NOBODY; its `Tidings`; its subject
    ]
)
FOUND = np.dtype([("order", "i8")])
"""From 1; 0 until it is found."""
STOCK = np.dtype([("count", "i8")])


class Survey:
    def __init__(self, level: Level, state: State, navigator: Navigator) -> None:
        self._level, self._navigator, self._system = level, navigator, navigator.system
        count, self._parts = len(self._system.bodies), list(part_titles())
        self._sites = [sites_on(self._system, body) for body in range(count)]
        self.tables: dict[str, Table] = {
            "scanner": np.zeros(1, SCANNER),
            "bodies_found": np.zeros(count, FOUND),
            "sites_reached": np.zeros(count * MOST, FOUND),
            "inventory": np.zeros(len(self._parts), STOCK),
        }
        self._scanner = self.tables["scanner"][0]
        for name in ("subject", "beside", "objective", "news"):
            self._scanner[name] = NOBODY
        self._ticks, self._positions = state.clock["tick"], state.ships["position"]
        self._shares = np.zeros(count)
        self.discovery = Discovery()
        self._look()
        self.restored()

    @property
    def ship(self) -> Vec:
        return vec(self._positions[PLAYER_ROW].tolist())

    def takes(self, command: Command) -> bool:
        if not (isinstance(command, Operate) and command.device is Device.SCANNER):
            return False
        if self._scanner["left"]:
            self._scanner["left"] = 0
            self._tell(Tidings.STOPPED, self._scanner["subject"])
        else:
            self._start()
        return True

    def restored(self) -> None:
        subject, left, _, objective, (tick, what, about) = self._scanner.tolist()
        sites, quest = _in_order(self.tables["sites_reached"]), None
        if objective != NOBODY:
            quest = quest_of(self._level, objective, sites)
        self.discovery = Discovery(
            _in_order(self.tables["bodies_found"]),
            1 - left / SCAN_TICKS if left else None,
            None if subject == NOBODY else subject,
            sites,
            tuple(self.tables["inventory"]["count"].tolist()),
            None if tick == NOBODY else News(int(tick), Tidings(what), int(about)),
            quest,
        )

    def pursue(self, objective: int) -> None:
        """Make one of the level's objectives the quest, or NOBODY."""
        if objective != self._scanner["objective"]:
            self._scanner["objective"] = objective
            self.restored()

    def is_near(self, body: int) -> bool:
        """Out of warp, and within the scanner's range of it."""
        self._measure()
        return not self._warping and bool(self._shares[body] <= 1)

    def step(self, landing: Landing, walker: Walker | None) -> None:
        if self.discovery.scan is not None:
            self._scan()
        if self._ticks.item() % LOOK_TICKS == 0:
            if self.discovery.scan is None and self._look():
                self.restored()
            self._search(landing, walker)

    @property
    def _warping(self) -> bool:
        return self._navigator.navigation.regime is Regime.WARP

    def _measure(self) -> None:
        measure(self._system.table, self._navigator.sky, self.ship, self._shares)

    def _look(self) -> bool:
        """For the nearest new body that is in range. Returns whether that has changed."""
        self._measure()
        shares = np.where(self.tables["bodies_found"]["order"], math.inf, self._shares)
        before, nearest = self._scanner["subject"], shares.argmin()
        self._scanner["subject"] = NOBODY if self._warping or shares[nearest] > 1 else nearest
        return bool(self._scanner["subject"] != before)

    def _start(self) -> None:
        self._look()
        nearest = int(self._shares.argmin())
        if self._scanner["subject"] != NOBODY:
            self._scanner["left"] = SCAN_TICKS
            self.restored()
        elif self._warping:
            self._tell(Tidings.IN_WARP, nearest)
        else:
            self._tell(Tidings.KNOWN if self._shares[nearest] <= 1 else Tidings.TOO_FAR, nearest)

    def _scan(self) -> None:
        body, left = int(self._scanner["subject"]), int(self._scanner["left"]) - 1
        self._scanner["left"] = left
        if left % LOOK_TICKS == 0 and not self.is_near(body):
            self._scanner["left"] = 0
            self._tell(Tidings.IN_WARP if self._warping else Tidings.TOO_FAR, body)
        elif left:
            self.discovery = replace(self.discovery, scan=1 - left / SCAN_TICKS)
        else:
            self.tables["bodies_found"]["order"][body] = len(self.discovery.bodies) + 1
            self._look()
            self._tell(Tidings.FOUND, body)

    def _search(self, landing: Landing, walker: Walker | None) -> None:
        """A site gives up what it has to whoever walks up to it, found by the scanner or not."""
        if walker and walker.aboard == NOBODY and (site := self._nearest(walker.feet, ARMS_LENGTH)):
            self._reach(site)
        site = self._nearest(self.ship, BESIDE) if landing.resting else None
        before, self._scanner["beside"] = self._scanner["beside"], site.key if site else NOBODY
        if site and site.key != before:
            self._tell(Tidings.LANDED_BY, site.key)

    def _nearest(self, point: Vec, within: float) -> Site | None:
        """Of those that have yet to be reached."""
        sky = self._navigator.sky
        on_body = sky.level_from_body.inverse().apply(point)
        for site in self._sites[sky.near]:
            near = math.dist(on_body, site.body_from_site.position) < site.kind.radius + within
            if near and site.key not in self.discovery.sites:
                return site
        return None

    def _reach(self, site: Site) -> None:
        order = self.tables["sites_reached"]["order"]
        order[site.key] = order.max() + 1
        if site.find.part:
            self.tables["inventory"]["count"][self._parts.index(site.find.part)] += 1
        self._tell(Tidings.REACHED, site.key)

    def _tell(self, what: Tidings, subject: int) -> None:
        self._scanner["news"] = self._ticks.item(), what, subject
        self.restored()


def _in_order(found: Table) -> tuple[int, ...]:
    rows = np.flatnonzero(found["order"])
    return tuple(rows[found["order"][rows].argsort()].tolist())
