"""What an expedition's ship does that can be heard: doors, ramp, gear, drive and scanner."""

import math
from collections.abc import Iterator

from vrgame.content.decks import Deck
from vrgame.frame.discovery import Tidings
from vrgame.frame.journey import Journey
from vrgame.frame.navigation import Regime
from vrgame.frame.sound import Sound
from vrgame.maths.vector import ZERO, Vec, clamp, length, smoothstep
from vrgame.present.sounds.alerts import DASHBOARD
from vrgame.present.sounds.footsteps import STEPS
from vrgame.present.sounds.noises import Medium, Noise

ENGINE_ROOM = "engine"
"""The name of the room, if a deck has one, in whose middle the core hums."""
BELLY: Vec = (0.0, -1.5, 0.0)
HARD_LANDING = 5.0
SEA_LEVEL = 1.2
"""The density of air in which a wind is as loud as its recipe."""
BREEZE, GALE = 0.45, 220.0
"""The wind's gain when standing still, and the airspeed at which it is loudest."""
_NEWS = {Tidings.FOUND: 1.0, Tidings.REACHED: 0.75}
"""The chime's pitch."""


class Machinery:
    def __init__(self, deck: Deck | None, first: Journey) -> None:
        self._doors = [door.at for door in deck.door] if deck else []
        self._hinge = deck.ramp.hinge if deck else ZERO
        rooms = deck.room if deck else ()
        self._core = next((room.at for room in rooms if room.name == ENGINE_ROOM), None)
        self._was, self._ways = first, [0.0] * len(self._doors)
        self._ramp = self._gear = self._drive = 0.0
        """Which way each last moved, or 0."""

    def notice(self, now: Journey) -> Iterator[Noise]:
        """What starts in a tick."""
        was, self._was = self._was, now
        if was.hatches.doors != now.hatches.doors or any(self._ways):
            yield from self._slide(was.hatches.doors, now.hatches.doors)
        ramp, self._ramp = self._ramp, _way(was.hatches.ramp, now.hatches.ramp)
        if ramp != self._ramp:
            yield Noise(Sound.LATCH, Medium.HULL, self._hinge, 0.5 if self._ramp else 1.0, 0.85)
        gear, self._gear = self._gear, _way(was.landing.gear, now.landing.gear)
        if gear != self._gear:
            yield Noise(Sound.LATCH, Medium.HULL, BELLY, 0.5 if self._gear else 1.0, 1.1)
        if speed := now.landing.touchdown:
            force = 0.35 + 0.65 * smoothstep(0.0, HARD_LANDING, speed)
            yield Noise(Sound.TOUCHDOWN, Medium.HULL, BELLY, force, 1.1 - 0.25 * force)
            yield Noise(STEPS[now.landing.footing], Medium.HULL, BELLY, 2 * force, 0.5)
        if (was.walker is None) != (now.walker is None):
            yield Noise(Sound.SEAT, Medium.BODY, (0.0, -0.5, 0.0), 1.0, 1.1 if now.walker else 0.9)
        yield from self._warp(was.navigation.warp, now.navigation.warp)
        if (news := now.discovery.news) and news != was.discovery.news and news.what in _NEWS:
            yield Noise(Sound.DISCOVERY, Medium.HELMET, DASHBOARD, 1.0, _NEWS[news.what])

    def lasting(self) -> Iterator[Noise]:
        """What sounds on."""
        way, scan = self._was.navigation, self._was.discovery.scan
        if self._ramp:
            yield _loop(Sound.HYDRAULICS, Medium.HULL, self._hinge, 1.0, 0.85 - 0.06 * self._ramp)
        elif self._gear:
            yield _loop(Sound.HYDRAULICS, Medium.HULL, BELLY, 0.8, 1.15 - 0.06 * self._gear)
        if self._core:
            yield _loop(
                Sound.CORE, Medium.DECK, self._core, 0.7 + 0.3 * way.warp, 1 + 0.4 * way.warp
            )
        if way.warp:
            pace = smoothstep(3.0, 11.0, math.log10(1.0 + length(way.velocity)))
            pitch = 0.6 + 0.3 * way.warp + 0.35 * pace
            yield _loop(Sound.WARP, Medium.HELMET, (0.0, -0.5, 2.0), way.warp, pitch)
        if way.heat > 0.01:
            yield _loop(
                Sound.ENTRY,
                Medium.WEATHER,
                (0.0, -1.0, -3.0),
                2 * way.heat**0.7,
                0.8 + 0.3 * way.heat,
            )
        if way.air > 0 and way.regime in (Regime.SURFACE, Regime.ENTRY):
            # By the fourth root, so that the thin air of Mars still whispers.
            thick = clamp((way.air / SEA_LEVEL) ** 0.25, 0.0, 1.4)
            rush = smoothstep(0.0, GALE, length(way.velocity))
            gain, pitch = thick * (BREEZE + 1.4 * rush), 1.25 - 0.3 * thick + 0.7 * rush
            yield _loop(Sound.WIND, Medium.WEATHER, (-2.0, 1.0, -2.0), gain, pitch)
        if scan is not None:
            yield _loop(Sound.SCAN, Medium.HELMET, DASHBOARD, 1.0, 0.8 + 0.6 * scan)

    def _slide(self, before: tuple[float, ...], after: tuple[float, ...]) -> Iterator[Noise]:
        for n, (place, was, now) in enumerate(zip(self._doors, before, after, strict=False)):
            way, self._ways[n] = self._ways[n], _way(was, now)
            if self._ways[n] not in (0, way):
                yield Noise(Sound.DOOR_OPEN if now > was else Sound.DOOR_SHUT, Medium.DECK, place)

    def _warp(self, was: float, now: float) -> Iterator[Noise]:
        way = _way(was, now)
        if way and way != self._drive:
            self._drive = way
            sound = Sound.WARP_START if way > 0 else Sound.WARP_DROP
            yield Noise(sound, Medium.HELMET, (0.0, -0.5, 2.0), 1.0 if way > 0 else max(was, 0.4))


def _way(was: float, now: float) -> float:
    return float((now > was) - (now < was))


def _loop(sound: Sound, medium: Medium, place: Vec, gain: float, pitch: float) -> Noise:
    return Noise(sound, medium, place, gain, pitch, loops=True)
