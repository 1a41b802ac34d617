"""Runs the effects: each tick's events go in; a frame's sprites, lights and debris come out."""

from dataclasses import dataclass

import numpy as np

from vrgame.content.fleet import Fleet
from vrgame.content.look import Look
from vrgame.frame.moment import Moment
from vrgame.frame.scene import INSTANCE, LIGHT, SPRITE
from vrgame.frame.snapshot import NOBODY, TICK, Happening, Snapshot
from vrgame.maths.kernels import Row, Table, kernel, shared
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.vector import ZERO, Vec, vec
from vrgame.present.effects.bolts import show_bolts, show_shot
from vrgame.present.effects.canvas import (
    LIVERY,
    MAX_DEBRIS,
    MAX_LIGHTS,
    MAX_SPRITES,
    USED,
    Canvas,
    Stage,
)
from vrgame.present.effects.fires import show_damage
from vrgame.present.effects.hits import show_shield_hit, show_strike
from vrgame.present.effects.jumps import show_jump
from vrgame.present.effects.memory import MAX_MEMORIES, MEMORY, remember
from vrgame.present.effects.motes import show_motes
from vrgame.present.effects.plumes import show_plumes
from vrgame.present.effects.wrecks import show_death, show_lost_part


@dataclass(frozen=True, slots=True)
class Shown:
    """Views of tables that the next `show` writes over."""

    sprites: Table
    lights: Table
    instances: Table


class Effects:
    def __init__(self, fleet: Fleet, look: Look, origin: FloatingOrigin) -> None:
        self._fleet, self._origin = fleet.tables, origin
        colours = [(side.paint, side.trim, side.bolt, side.engine) for side in look.liveries]
        self._liveries = np.array(colours, LIVERY)
        self._memories, self._remembered = np.zeros(MAX_MEMORIES, MEMORY), 0
        self._before: Snapshot | None = None
        self._tables = (
            np.zeros(MAX_SPRITES, SPRITE),
            np.zeros(MAX_LIGHTS, LIGHT),
            np.zeros(MAX_DEBRIS, INSTANCE),
            np.zeros(1, USED),
        )
        origin.on_rebase(self._shift)

    def notice(self, snapshot: Snapshot) -> None:
        before, self._before = self._before or snapshot, snapshot
        self._remembered = remember(
            self._memories,
            self._remembered,
            snapshot.events,
            self._fleet,
            snapshot.ships,
            before.ships,
            before.parts,
            self._origin.position,
            snapshot.tick * TICK,
        )

    def show(self, moment: Moment, flicker: bool = True) -> Shown:
        canvas = Canvas(*self._tables, self._origin.local(moment.level_from_seat.position))
        stage = Stage(
            self._fleet,
            self._liveries,
            moment.ships,
            moment.parts,
            moment.time,
            self._origin.position,
            moment.viewer,
            flicker,
        )
        memories = self._memories[: self._remembered]
        sprites, lights, debris = _show(canvas, stage, memories, moment.snapshot.bolts, moment.lag)
        return Shown(canvas.sprites[:sprites], canvas.lights[:lights], canvas.debris[:debris])

    def _shift(self, shift: Vec) -> None:
        self._memories["position"][: self._remembered] += shift


@kernel
def _show(
    canvas: Canvas, stage: Stage, memories: Table, bolts: Table, lag: float
) -> tuple[int, int, int]:
    """Sprites are drawn in this order, unsorted: smoke first, then what shines through it."""
    used = canvas.used[0]
    used["sprites"] = used["lights"] = used["debris"] = 0
    for ship in stage.ships:
        if ship["handle"] != NOBODY:
            show_damage(canvas, stage, ship)
    for memory in memories:
        _show_event(canvas, stage, memory, max(0.0, stage.time - memory["start"]))
    for ship in stage.ships:
        if ship["handle"] != NOBODY:
            show_plumes(canvas, stage, ship)
    show_bolts(canvas, stage, bolts, lag)
    flying = stage.viewer != NOBODY
    show_motes(canvas, stage.origin, vec(stage.ships[stage.viewer]["velocity"]) if flying else ZERO)
    return used["sprites"], used["lights"], used["debris"]


@shared
def _show_event(canvas: Canvas, stage: Stage, memory: Row, age: float) -> None:
    what = memory["what"]
    if what == Happening.SHOT:
        show_shot(canvas, stage, memory, age)
    elif what == Happening.SHIELD_HIT:
        show_shield_hit(canvas, stage, memory, age)
    elif what == Happening.HULL_HIT or what == Happening.COLLISION:
        show_strike(canvas, stage, memory, age)
    elif what == Happening.PART_LOST:
        show_lost_part(canvas, stage, memory, age)
    elif what == Happening.DEATH:
        show_death(canvas, stage, memory, age)
    else:
        show_jump(canvas, stage, memory, age)
