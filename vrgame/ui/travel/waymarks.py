"""Marks on things outside: the destination, the sites that are known, and the nearer worlds."""

import math
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from vrgame.content.decks import deck_of
from vrgame.content.ephemeris import STAR
from vrgame.content.language import tr
from vrgame.content.sites import is_over_horizon, site_of, sites_on
from vrgame.content.system import System
from vrgame.frame.commands import Destination, Errand
from vrgame.frame.navigation import Regime
from vrgame.frame.works import STILL
from vrgame.maths.globe import direction_of
from vrgame.maths.quaternion import rotate, unrotate
from vrgame.maths.vector import ZERO, Vec, angle_between, length, scale, sub, vec
from vrgame.ui.charts.places import destination_title, parent_of
from vrgame.ui.clearance import is_clear
from vrgame.ui.instruments import arrows
from vrgame.ui.outlook import to_seat
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import DEGREE, SMALL
from vrgame.ui.quads import Quads
from vrgame.ui.quantities import length_text
from vrgame.ui.stamps import MIDDLE, SHEET, stamp
from vrgame.ui.travel.passage import STALE_TICKS, Passage
from vrgame.ui.whereabouts import Whereabouts, site_at

MOST = 4
DEPTH = 2000.0
"""Metres, at which anything farther is marked."""
HEEDED = 24 * DEGREE
"""Only worlds so near to the gaze are marked, or the sky would be full of words."""
APART = 8 * DEGREE
LARGE = math.sin(7 * DEGREE)
"""A world that looks larger than this needs no mark."""
AT_HAND = 15.0
"""Metres, within which a place on the ground needs none."""
FAR_FROM_SHIP = 60.0


class Sign(Enum):
    COURSE = auto()
    SITE = auto()
    FOUND = auto()
    UNFOUND = auto()
    SHIP = auto()


class Mark(NamedTuple):
    sign: Sign
    title: str
    body: int | None
    point: Vec | None = None
    """In the near body's axes. With neither this nor a body, it is on the player's ship."""


class Waymarks:
    def __init__(self, system: System) -> None:
        self._whereabouts, self._radii = Whereabouts(system), system.table["radius"].tolist()
        self._chosen: list[tuple[Mark, Quads]] = []
        self._shown: object = None

    def draw(self, passage: Passage, panels: Quads) -> Quads:
        """Their words keep clear of `panels`."""
        now = passage.now
        due = (now.moment.snapshot.tick // STALE_TICKS, passage.sky.near, now.palette)
        if not self._chosen and due == self._shown:
            return b""
        around = self._whereabouts.around(passage.sky, now.outlook.position)
        if due != self._shown:
            self._shown, self._chosen = due, self._choose(passage, around, panels)
        quads = b""
        for mark, drawn in self._chosen:
            place = _place(passage, around, mark)
            place = scale(place, min(DEPTH / max(length(place), 1e-3), 1.0))
            pointing, arrow = arrows.aside if now.moment.afoot else arrows.towards, b""
            if mark.sign is Sign.COURSE:
                arrow = pointing(now, place, now.palette.shield)
            quads += arrow if arrow and not now.moment.afoot else arrow + stamp(now, drawn, place)
        return quads

    def _choose(
        self, passage: Passage, around: np.ndarray, panels: Quads
    ) -> list[tuple[Mark, Quads]]:
        now, chosen = passage.now, list[tuple[Mark, Quads]]()
        places: list[Vec] = []
        for mark in self._candidates(passage, around):
            place = _place(passage, around, mark)
            distance = length(place)
            if mark.body is not None and mark.point is None:
                if (radius := self._radii[mark.body]) > LARGE * distance:
                    continue
                distance -= radius
            if distance < AT_HAND or any(angle_between(place, p) < APART for p in places):
                continue
            under = place[0], place[1] - 3 * DEGREE * length(place), place[2]
            low = under[1] < -math.sin(14 * DEGREE) * length(place) and not now.moment.afoot
            clear = not low and all(is_clear(panels, now.outlook.head, p) for p in (place, under))
            drawn = _sign(mark.sign, now.palette)
            if clear:
                drawn += _words(mark.sign, mark.title, length_text(distance), now.palette)
            if clear or mark.sign is Sign.COURSE:
                chosen.append((mark, drawn))
                places.append(place)
            if len(chosen) == MOST:
                break
        return chosen

    def _candidates(self, passage: Passage, around: np.ndarray) -> Iterator[Mark]:
        """Those that matter most come first."""
        now, _, system, journey, sky = passage
        found, navigation = journey.discovery, journey.navigation
        bound = navigation.destination or (found.quest.destination if found.quest else None)
        if now.moment.afoot:
            yield from self._errand(passage)
        elif bound and not (bound.errand is Errand.DOCK and bound.body == sky.near):
            yield _course(passage, bound)
        if navigation.regime is not Regime.WARP and sky.near in found.bodies:
            eye = sky.level_from_body.inverse().apply(now.outlook.position)
            for site in sites_on(system, sky.near):
                if site.key not in found.sites and is_over_horizon(site, eye):
                    yield Mark(
                        Sign.SITE, tr(site.find.title), sky.near, site.body_from_site.position
                    )
        if now.moment.afoot:
            away = math.dist(now.moment.level_from_ship.position, now.outlook.position)
            racing, works = passage.journey.racing, passage.journey.works
            if away > FAR_FROM_SHIP and not (racing and works and works.seat != STILL):
                yield Mark(Sign.SHIP, tr("Your ship"), None)
            return
        yield from self._worlds(passage, around)

    def _errand(self, passage: Passage) -> Iterator[Mark]:
        """A walker is led to the site that is asked for, and then back to the way in."""
        if not (quest := passage.journey.discovery.quest):
            return
        if quest.site is not None and quest.destination:
            site = site_of(passage.system, quest.site)
            if site.body == passage.sky.near:
                yield _course(passage, quest.destination)
                return
        deck = deck_of(passage.level.player.ship)
        way = deck.way_out if deck else ()
        way_in = passage.now.moment.level_from_ship.apply(way[-1] if way else ZERO)
        on_body = passage.sky.level_from_body.inverse().apply(way_in)
        yield Mark(Sign.COURSE, tr("Ramp") if way else tr("Your ship"), None, on_body)

    def _worlds(self, passage: Passage, around: np.ndarray) -> Iterator[Mark]:
        """Planets, and the moons of the near one: the largest first, and none that is hidden."""
        now, _, system, journey, sky = passage
        gaze = unrotate(sky.level_from_stars, rotate(now.outlook.orientation, now.outlook.gaze))
        distances = np.sqrt((around * around).sum(1))
        heeded = np.flatnonzero(around @ gaze > math.cos(HEEDED) * distances).tolist()
        below = vec(around[sky.near].tolist())
        horizon = math.asin(min(self._radii[sky.near] / length(below), 1.0))
        for body in sorted(heeded, key=lambda n: distances[n] / self._radii[n]):
            local = parent_of(system, body) in (STAR, sky.near, parent_of(system, sky.near))
            behind = distances[body] > length(below) and (
                angle_between(around[body].tolist(), below) < horizon
            )
            if local and not behind:
                sign = Sign.FOUND if body in journey.discovery.bodies else Sign.UNFOUND
                yield Mark(sign, tr(system.bodies[body].title), body)


def _course(passage: Passage, bound: Destination) -> Mark:
    title, sky = destination_title(passage.level, passage.system, bound), passage.sky
    if bound.body != sky.near or bound.spot is None:
        return Mark(Sign.COURSE, title, bound.body)
    if site := site_at(passage.system, bound):
        return Mark(Sign.COURSE, title, bound.body, site.body_from_site.position)
    ground = length(sub(passage.now.outlook.position, sky.level_from_body.position))
    ground -= passage.journey.navigation.altitude
    return Mark(Sign.COURSE, title, bound.body, scale(direction_of(*bound.spot), ground))


def _place(passage: Passage, around: np.ndarray, mark: Mark) -> Vec:
    """In the seat's space."""
    outlook, sky = passage.now.outlook, passage.sky
    if mark.point:
        return to_seat(outlook, sky.level_from_body.apply(mark.point))
    if mark.body is None:
        return to_seat(outlook, passage.now.moment.level_from_ship.position)
    return unrotate(outlook.orientation, rotate(sky.level_from_stars, around[mark.body].tolist()))


@lru_cache(8)
def _sign(sign: Sign, palette: Palette) -> Quads:
    """Each has a shape of its own, as on the map."""
    match sign:
        case Sign.COURSE:
            return SHEET.box(MIDDLE, (2.6, 2.6), palette.shield, 0.2, 0.5)
        case Sign.SITE:
            return SHEET.arrow((0.0, 0.6), 1.2, 180, palette.shield, 0.18)
        case Sign.SHIP:
            return SHEET.arrow(MIDDLE, 1.2, 0, palette.sides[0])
    ring = SHEET.arc(MIDDLE, 0.8, faded(palette.plain, 0.8))
    return ring + SHEET.arc(MIDDLE, 0.18, palette.plain, 0.36) if sign is Sign.FOUND else ring


def _words(sign: Sign, title: str, distance: str, palette: Palette) -> Quads:
    return _line(title, 0, sign, palette) + _line(distance, 1, sign, palette)


@lru_cache(64)
def _line(text: str, row: int, sign: Sign, palette: Palette) -> Quads:
    ink = palette.plain if sign in (Sign.FOUND, Sign.UNFOUND) else palette.shield
    size = palette.text_size
    return SHEET.text((0.0, -1.3 - size * (1.0 + 1.7 * row)), text, ink, SMALL * size)
