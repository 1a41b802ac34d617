"""Runs the effects: each tick's events go in; a frame's sprites, lights and debris come out."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from vrgame.content.colours import Colours
from vrgame.content.fleet import Fleet, Tables
from vrgame.frame.input import View
from vrgame.frame.moment import Moment
from vrgame.frame.scene import INSTANCE, LIGHT, SPRITE
from vrgame.frame.snapshot import NOBODY, TICK, Happening, Snapshot
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.vector import ZERO, vec
from vrgame.present.demise import leaves_hulk
from vrgame.present.effects.bolts import show_bolts, show_shot
from vrgame.present.effects.bursts import show_burst, show_launch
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
)
from vrgame.present.effects.fires import SMALLEST_BURNING, show_damage
from vrgame.present.effects.hits import show_hit
from vrgame.present.effects.hulks import show_hulk
from vrgame.present.effects.jumps import show_jump
from vrgame.present.effects.memory import (
    SHELF_ROWS,
    Memories,
    Tick,
    blank_memories,
    coasted,
    is_hit,
    is_rock,
    remember,
)
from vrgame.present.effects.motes import show_motes
from vrgame.present.effects.ordnance import show_ordnance
from vrgame.present.effects.plumes import Rigging, rig, show_plumes
from vrgame.present.effects.rocks import RUBBLE_SECONDS, show_rubble
from vrgame.present.effects.sight import Eyesight
from vrgame.present.effects.trails import Trails, blank_trails, lay_trails, show_trails
from vrgame.present.effects.wrecks import show_kill, show_lost_part


class Shown(Struct, frozen=True):
    """Views of tables that the next `show` writes over."""

    sprites: Table
    lights: Table
    instances: Table


class Effects:
    def __init__(self, fleet: Fleet, look: Colours, origin: FloatingOrigin) -> None:
        self._fleet, self._origin = fleet.tables, origin
        colours = [(side.paint, side.trim, side.bolt, side.engine) for side in look.liveries]
        self._liveries, self._rigging = np.array(colours, LIVERY), rig(fleet.tables)
        self._memories, self._trails = blank_memories(), blank_trails()
        self._eyesight, self._eye = Eyesight(), ZERO
        self._before: Snapshot | None = None
        self._tables = (
            np.zeros(MAX_SPECKS + MAX_SPRITES, SPRITE),
            np.zeros(MAX_LIGHTS, LIGHT),
            np.zeros(MAX_DEBRIS, INSTANCE),
            np.zeros(1, USED),
        )

    def notice(self, snapshot: Snapshot) -> None:
        before, self._before = self._before or snapshot, snapshot
        tables = snapshot.events, snapshot.ships, before.ships, before.parts
        tick = Tick(snapshot.tick * TICK, *tables, self._eye, snapshot.player.ship)
        _notice(self._memories, self._trails, self._fleet, tick, snapshot.ordnance)

    def show(self, moment: Moment, flicker: bool = True, views: Sequence[View] = ()) -> Shown:
        """Given `views`, what is in none of them is left out."""
        tables = self._fleet, self._liveries, moment.ships, moment.parts
        stage = Stage(*tables, moment.time, moment.lag, moment.viewer, flicker)
        flying = moment.snapshot.bolts, moment.snapshot.ordnance
        while True:
            sight = self._eyesight.sight(moment, views)
            canvas = Canvas(*self._tables, vec(self._origin.position), sight)
            specks, sprites, lights, debris = _show(
                canvas, stage, self._rigging, self._memories, self._trails, *flying, moment.rocks
            )
            # A full table may have dropped something near, so the frame is made again, plainer.
            if (sprites < MAX_SPRITES and debris < MAX_DEBRIS) or not self._eyesight.squint():
                break
        self._eyesight.adapt(sprites + debris)
        self._eye = sight.eye
        drawn = canvas.sprites[MAX_SPECKS - specks : MAX_SPECKS + sprites]
        return Shown(drawn, canvas.lights[:lights], canvas.debris[:debris])


@direct_kernel
def _notice(memories: Memories, trails: Trails, fleet: Tables, tick: Tick, ordnance: Table) -> None:
    remember(memories, fleet, tick)
    lay_trails(trails, ordnance, tick)


@direct_kernel
def _show(
    canvas: Canvas,
    stage: Stage,
    rigging: Rigging,
    memories: Memories,
    trails: Trails,
    bolts: Table,
    ordnance: Table,
    rocks: int,
) -> tuple[int, int, int, int]:
    """Sprites are drawn in this order, unsorted: smoke and ships' fires, events, then bolts."""
    used = canvas.used[0]
    used["specks"] = used["sprites"] = used["lights"] = used["debris"] = 0
    show_trails(canvas, trails, stage.time)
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
        if ship["handle"] == NOBODY or is_rock(stage.fleet, ship["kind"]):
            continue
        at, radius = vec(ship["position"]), stage.fleet.kinds[ship["kind"]]["radius"]
        distance = away(canvas.sight, at)
        if in_view(canvas.sight, at, distance, 3.0 * radius):
            if canvas.sight.acuity * radius > SMALLEST_BURNING * distance:
                show_damage(canvas, stage, ship)
            show_plumes(canvas, stage, rigging, row, distance)


@shared
def _show_event(canvas: Canvas, stage: Stage, memory: Row, age: float) -> None:
    what = memory["what"]
    if what == Happening.SHOT:
        show_shot(canvas, stage, memory, age)
    elif is_hit(what):
        show_hit(canvas, stage, memory, age)
    elif what == Happening.BURST:
        show_burst(canvas, memory, age)
    elif what == Happening.LAUNCH:
        show_launch(canvas, stage, memory, age)
    elif what == Happening.PART_LOST:
        show_lost_part(canvas, stage, memory, age)
    elif what != Happening.DEATH:
        show_jump(canvas, stage, memory, age)
    elif is_rock(stage.fleet, memory["kind"]):
        show_rubble(
            canvas, stage, memory, coasted(memory, age), memory["size"], age / RUBBLE_SECONDS
        )
    elif leaves_hulk(stage.fleet.kinds[memory["kind"]]):
        show_hulk(canvas, stage, memory, age)
    else:
        show_kill(canvas, stage, memory, age)
