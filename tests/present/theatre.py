"""A world moved by hand, for showing effects without waiting for a battle to cause them."""

import math

import numpy as np

from vrgame.content.fields import Side
from vrgame.content.fleet import compile_fleet
from vrgame.content.look import load_look
from vrgame.content.place import Place
from vrgame.frame import snapshot as tables
from vrgame.frame.moment import Moment
from vrgame.frame.scene import Scene
from vrgame.frame.snapshot import NOBODY, SLOTS, TICK, Happening, Outcome, Player, Snapshot
from vrgame.frame.view import View
from vrgame.maths.frustum import Frustum
from vrgame.maths.kernels import joined
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY
from vrgame.maths.vector import UP, ZERO
from vrgame.present.effects.director import Effects
from vrgame.present.ships import ShipLayout
from vrgame.sim.frames import Orbit

CLASSES = ("fighter", "raider", "frigate", "carrier", "cruiser", "asteroid-medium")
ROWS, MOUNTS_EACH = 16, 256


class Theatre:
    def __init__(self, **scenery):
        self.fleet = compile_fleet(CLASSES)
        self.origin = FloatingOrigin(1000.0)
        self.effects = Effects(self.fleet, load_look(), self.origin, **scenery)
        self.ships = np.zeros(ROWS, tables.SHIP)
        self.ships["handle"] = NOBODY
        self.parts = np.zeros(ROWS * MOUNTS_EACH, tables.PART)
        self.parts["health"] = 1.0
        self.bolts = np.zeros(0, tables.BOLT)
        self.ordnance = np.zeros(0, tables.ORDNANCE)
        self.seat, self.viewer, self.tick = Pose(), NOBODY, 0
        self.player, self.tremors = NOBODY, []
        self._events, self._cast, self._sky = [], 0, Orbit(Place()).sky(0.0)
        self.run(TICK)

    def ship(self, name, position, orientation=IDENTITY, side=Side.FRIENDLY, **fields):
        ship, kind = self.ships[self._cast], CLASSES.index(name)
        ship["handle"], ship["first_part"] = SLOTS + self._cast, self._cast * MOUNTS_EACH
        ship["kind"], ship["hull"] = kind, self.fleet.tables.kinds[kind]["hull"]
        ship["position"], ship["orientation"], ship["side"] = position, orientation, side
        self._cast += 1
        return _filled(ship, fields)

    def bolt(self, position, velocity, side=Side.FRIENDLY, **fields):
        self.bolts = np.append(self.bolts, np.zeros(1, tables.BOLT))
        usual = {"age": 0.5, "life": 9.0, "damage": 7.0, "side": side}
        _filled(self.bolts[-1], usual | {"position": position, "velocity": velocity} | fields)

    def launch(self, what, position, velocity, side=Side.FRIENDLY):
        self.ordnance = np.append(self.ordnance, np.zeros(1, tables.ORDNANCE))
        seed = 7919 * self.tick + len(self.ordnance)
        fields = {"position": position, "velocity": velocity, "side": side, "seed": seed}
        _filled(self.ordnance[-1], fields | {"what": what, "target": NOBODY})

    def happen(self, what, ship, **fields):
        """In the next tick."""
        self._events.append((what, ship, fields))

    def run(self, seconds):
        for _ in range(round(seconds / TICK)):
            self.tick += 1
            for table in (self.ships, self.bolts, self.ordnance):
                table["position"] += table["velocity"] * TICK
            self.ordnance["age"] += TICK
            events = np.zeros(len(self._events), tables.EVENT)
            for event in events:
                self._report(event, *self._events.pop(0))
            state = self.ships.copy(), self.parts.copy(), self.bolts.copy(), events
            rest = (), Player(self.player), (), None, Outcome.RUNNING, "", self._sky
            self.latest = Snapshot(self.tick, *state, *rest, self.ordnance.copy())
            self.tremors.append(self.effects.notice(self.latest))

    def moment(self):
        now = self.tick * TICK
        return Moment(now, 0.0, self.latest, self.ships, self.parts, self.viewer, self.seat)

    def shown(self):
        return self.effects.show(self.moment())

    def emitted(self, *cues):
        """Every emission so far of these effects."""
        emissions = self.effects.emissions
        log = emissions.log[: emissions.written[0]]
        return log[np.isin(log["effect"], cues)]

    def scene(self, field_of_view=60.0, aspect=1.0):
        shown, origin = self.shown(), self.origin
        hulls = ShipLayout(self.fleet, load_look()).ships(self.moment(), origin.position)
        return Scene(
            time=self.tick * TICK,
            clock=self.tick * TICK,
            views=(View(Pose(ZERO), Frustum.centred(math.radians(field_of_view), aspect)),),
            origin=origin.position,
            local_from_seat=Pose(origin.local(self.seat.position), self.seat.orientation),
            sky=self._sky,
            instances=joined([hulls, shown.instances]),
            lights=shown.lights.copy(),
            sprites=shown.sprites.copy(),
            far_sprites=shown.far,
            emissions=self.effects.emissions,
        )

    def _report(self, event, what, ship, fields):
        for name in ("kind", "side", "position", "velocity", "orientation"):
            event[name] = ship[name]
        event["what"], event["ship"], event["normal"] = what, ship["handle"], UP
        event["seed"] = self.tick * 7919 + len(self._events)
        event["size"] = self.fleet.tables.kinds[ship["kind"]]["radius"]
        _filled(event, fields)
        if what in (Happening.DEATH, Happening.DEPARTURE):
            ship["handle"] = NOBODY
        if what is Happening.PART_LOST:
            self.parts[ship["first_part"] + event["part"]]["health"] = 0.0


def _filled(row, fields):
    for name, value in fields.items():
        row[name] = value
    return row
