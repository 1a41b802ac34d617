"""Runs the effects: each tick's events go in; emissions, sprites, lights and debris come out."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct, structs

from vrgame.content.fleet import Fleet
from vrgame.content.level_sections import Showing
from vrgame.content.particles import load_library
from vrgame.content.streaks import Streaks
from vrgame.frame.emissions import Emissions
from vrgame.frame.moment import Moment
from vrgame.frame.scene import INSTANCE, LIGHT, SPRITE
from vrgame.frame.snapshot import NOBODY, TICK, Happening, Snapshot
from vrgame.frame.view import View
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.vector import ZERO, vec
from vrgame.present.demise import leaves_hulk
from vrgame.present.effects.bolts import show_bolts, show_gunlight
from vrgame.present.effects.canvas import (
    LIVERY,
    MAX_DEBRIS,
    MAX_LIGHTS,
    MAX_SPECKS,
    MAX_SPRITES,
    USED,
    Canvas,
    Stage,
    away,
    in_view,
    wipe,
)
from vrgame.present.effects.cues import HORIZON, blank_emissions
from vrgame.present.effects.events import hit_size
from vrgame.present.effects.hits import show_ripple
from vrgame.present.effects.hulks import show_hulk
from vrgame.present.effects.memory import (
    BRIEF_SECONDS,
    SHELF_ROWS,
    Memories,
    Tick,
    blank_memories,
    coasted,
    is_hit,
    is_rock,
    riding,
)
from vrgame.present.effects.motes import show_motes
from vrgame.present.effects.ordnance import show_ordnance
from vrgame.present.effects.plumes import Rigging, rig, show_plumes
from vrgame.present.effects.rocks import RUBBLE_SECONDS, show_rubble
from vrgame.present.effects.scenery import effect_names, schedule
from vrgame.present.effects.sight import Eyesight
from vrgame.present.effects.watch import Props, watch
from vrgame.present.effects.wrecks import show_kill, show_lost_part


class Shown(Struct, frozen=True):
    """Views of tables that the next `show` writes over."""

    sprites: Table
    lights: Table
    instances: Table
    far: int
    """How many of `sprites` stand for far things."""


class Effects:
    def __init__(
        self,
        fleet: Fleet,
        look: Streaks,
        origin: FloatingOrigin,
        altitude: float = 0.0,
        showings: Sequence[Showing] = (),
    ) -> None:
        self._fleet, self._origin, self._names = fleet.tables, origin, effect_names(showings)
        self.emissions = blank_emissions(load_library(self._names))
        self._liveries, self._figures = _liveries(look), _figures(look)
        self._rigging, self._memories = rig(fleet.tables), blank_memories()
        scenery = schedule(showings), np.zeros(HORIZON), float(altitude)
        self._props = Props(fleet.tables, self._liveries, self._rigging, *scenery)
        self._eyesight, self._eye = Eyesight(), ZERO
        self._before: Snapshot | None = None
        self._tables = (
            np.zeros(MAX_SPECKS + MAX_SPRITES, SPRITE),
            np.zeros(MAX_LIGHTS, LIGHT),
            np.zeros(MAX_DEBRIS, INSTANCE),
            np.zeros(1, USED),
        )

    def restyle(self, look: Streaks) -> None:
        self._figures = _figures(look)

    def reread(self) -> None:
        """What is under way is made again, as the library's files now have it."""
        library = load_library(self._names, afresh=True)
        self.emissions = Emissions(*library, self.emissions.log, self.emissions.written)

    def notice(self, snapshot: Snapshot) -> float:
        """Returns how hard blasts shake the player's cabin, from 0 to 1."""
        before, self._before = self._before or snapshot, snapshot
        tables = snapshot.events, snapshot.ships, before.ships, before.parts, snapshot.ordnance
        tick = Tick(snapshot.tick * TICK, *tables, snapshot.player.ship)
        return watch(self.emissions, self._memories, self._props, tick, self._eye)

    def show(self, moment: Moment, flicker: bool = True, views: Sequence[View] = ()) -> Shown:
        """Given `views`, what is in none of them is left out."""
        tables = self._fleet, self._liveries, self._figures, moment.ships, moment.parts
        journey = moment.snapshot.journey
        parked = moment.snapshot.player.ship if journey and journey.landing.resting else NOBODY
        stage = Stage(*tables, moment.time, moment.lag, moment.viewer, flicker, parked)
        flying = moment.snapshot.bolts, moment.snapshot.ordnance
        while True:
            sight = self._eyesight.sight(moment, views)
            canvas = Canvas(*self._tables, vec(self._origin.position), sight)
            specks, sprites, lights, debris = _show(
                canvas, stage, self._rigging, self._memories, *flying, moment.rocks
            )
            # A full table may have dropped something near, so the frame is made again, plainer.
            if (sprites < MAX_SPRITES and debris < MAX_DEBRIS) or not self._eyesight.squint():
                break
        self._eyesight.adapt(sprites + debris)
        self._eye = sight.eye
        drawn = canvas.sprites[MAX_SPECKS - specks : MAX_SPECKS + sprites]
        return Shown(drawn, canvas.lights[:lights], canvas.debris[:debris], specks)


def _liveries(look: Streaks) -> Table:
    colours = [(side.paint, side.trim, side.bolt, side.engine) for side in look.liveries]
    return np.array(colours, LIVERY)


def _figures(look: Streaks) -> Table:
    figures = {
        f"{section}_{key}": figure
        for section, values in (("bolts", look.bolts), ("plumes", look.plumes))
        for key, figure in structs.asdict(values).items()
    }
    columns = [(name, "f8", np.shape(figure)) for name, figure in figures.items()]
    return np.array([tuple(figures.values())], columns)


@direct_kernel
def _show(
    canvas: Canvas,
    stage: Stage,
    rigging: Rigging,
    memories: Memories,
    bolts: Table,
    ordnance: Table,
    rocks: int,
) -> tuple[int, int, int, int]:
    """Sprites are drawn in this order, unsorted: plumes, events, then bolts."""
    used = canvas.used[0]
    wipe(used)
    _show_ships(canvas, stage, rigging, rocks)
    for shelf in range(len(memories.rings)):
        for index in range(memories.rings[shelf]["first"], memories.rings[shelf]["end"]):
            memory = memories.shelves[shelf, index % SHELF_ROWS]
            _show_event(canvas, stage, memory, max(0.0, stage.time - memory["start"]))
    show_ordnance(canvas, stage, ordnance)
    show_bolts(canvas, stage, bolts)
    flying = stage.viewer != NOBODY
    show_motes(canvas, vec(stage.ships[stage.viewer]["velocity"]) if flying else ZERO)
    return used["specks"], used["sprites"], used["lights"], used["debris"]


@shared
def _show_ships(canvas: Canvas, stage: Stage, rigging: Rigging, rocks: int) -> None:
    for row in range(len(stage.ships) - rocks):
        ship = stage.ships[row]
        if ship["handle"] in (NOBODY, stage.parked) or is_rock(stage.fleet, ship["kind"]):
            continue
        at, radius = vec(ship["position"]), stage.fleet.kinds[ship["kind"]]["radius"]
        distance = away(canvas.sight, at)
        if in_view(canvas.sight, at, distance, 3.0 * radius):
            show_plumes(canvas, stage, rigging, row, distance)


@shared
def _show_event(canvas: Canvas, stage: Stage, memory: Row, age: float) -> None:
    what = memory["what"]
    if what == Happening.SHOT:
        show_gunlight(canvas, stage, memory, age)
    elif what == Happening.SHIELD_HIT:
        show_ripple(canvas, stage, memory, age)
    elif is_hit(what):
        at, size = riding(stage, memory), 2.2 * hit_size(memory)
        show_rubble(canvas, stage, memory, at, size, age / BRIEF_SECONDS)
    elif what == Happening.PART_LOST:
        show_lost_part(canvas, stage, memory, age)
    elif is_rock(stage.fleet, memory["kind"]):
        show_rubble(
            canvas, stage, memory, coasted(memory, age), memory["size"], age / RUBBLE_SECONDS
        )
    elif leaves_hulk(stage.fleet.kinds[memory["kind"]]):
        show_hulk(canvas, stage, memory, age)
    else:
        show_kill(canvas, stage, memory, age)
