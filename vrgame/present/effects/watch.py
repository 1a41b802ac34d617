"""What the effects do once a tick: remember its events, set off bursts, and renew streams."""

from typing import NamedTuple

from vrgame.content.fleet import Tables
from vrgame.frame.emissions import Emissions
from vrgame.frame.snapshot import NOBODY, TICK, Happening, row_of
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.vector import Vec, length, vec
from vrgame.present.demise import leaves_hulk
from vrgame.present.effects.cues import BEAT, HORIZON, Cue, Cues, burst, remoteness
from vrgame.present.effects.events import cue_hit, cue_other, cue_shot, source_of
from vrgame.present.effects.fires import SMALLEST_BURNING, cue_damage
from vrgame.present.effects.hulks import cue_hulk, cue_wounds
from vrgame.present.effects.memory import (
    SHELF_ROWS,
    Memories,
    Shelf,
    Tick,
    follows_a_flash,
    forget,
    is_hit,
    is_rock,
    remember,
)
from vrgame.present.effects.ordnance import cue_trails
from vrgame.present.effects.plumes import Rigging, cue_exhaust
from vrgame.present.effects.scenery import cue_dust, cue_meteor, cue_showings
from vrgame.present.effects.wrecks import cue_kill, cue_lost_part

SHOT_RANGE, HIT_RANGE = 120.0, 200.0
"""Metres for each point of damage. Farther off, a shot has no flash, and a hit no ripple."""
SMALLEST_EXHAUSTING = 0.012
"""The angle under which a ship's nozzles shed nothing."""


class Props(NamedTuple):
    """What stays the same through a level."""

    fleet: Tables
    liveries: Table
    rigging: Rigging
    showings: Table
    tremors: Table
    altitude: float


@direct_kernel
def watch(emissions: Emissions, memories: Memories, props: Props, tick: Tick, eye: Vec) -> float:
    """Returns how hard blasts shake the cabin in this tick."""
    row, player, thrust = row_of(tick.ships, tick.player), eye, 0.0
    if row != NOBODY:
        player, thrust = vec(tick.ships[row]["position"]), length(vec(tick.ships[row]["thrust"]))
    cues = Cues(emissions, props.tremors, round(tick.now / TICK), eye, player)
    forget(memories, tick.now)
    for event in tick.events:
        _answer(cues, memories, props, tick, event)
    _tend_ships(cues, props, tick, thrust)
    hulks = memories.rings[Shelf.HULKS.value]
    for index in range(hulks["first"] + (cues.tick - hulks["first"]) % BEAT, hulks["end"], BEAT):
        death = memories.shelves[Shelf.HULKS.value, index % SHELF_ROWS]
        cue_wounds(cues, props.fleet, death, tick.now - TICK - death["start"])
    cue_trails(cues, tick.ordnance)
    cue_showings(cues, props.showings)
    cue_meteor(cues, props.altitude)
    tremor, props.tremors[cues.tick % HORIZON] = props.tremors[cues.tick % HORIZON], 0.0
    return float(tremor)


@shared
def _answer(cues: Cues, memories: Memories, props: Props, tick: Tick, event: Row) -> None:
    what, fleet, distance = event["what"], props.fleet, remoteness(cues, vec(event["position"]))
    if what == Happening.SHOT:
        if distance < SHOT_RANGE * event["size"]:
            cue_shot(cues, props.liveries, event, event["ship"] == tick.player)
        if event["ship"] == tick.player:
            remember(memories, fleet, event, tick)
    elif is_hit(what):
        muted = follows_a_flash(memories, event, tick.now)
        cue_hit(cues, fleet, tick.ships, event, muted)
        lingers = what == Happening.SHIELD_HIT or is_rock(fleet, event["kind"])
        if lingers and distance < HIT_RANGE * event["size"]:
            remember(memories, fleet, event, tick)["muted"] = muted
    elif what == Happening.PART_LOST or what == Happening.DEATH:
        wreck = remember(memories, fleet, event, tick)
        if what == Happening.PART_LOST:
            cue_lost_part(cues, fleet, wreck)
        elif is_rock(fleet, event["kind"]):
            source = source_of(event, vec(event["normal"]), event["size"])
            burst(cues, Cue.RUBBLE.value, source, 0.0)
        elif leaves_hulk(fleet.kinds[event["kind"]]):
            cue_hulk(cues, fleet, wreck)
        else:
            cue_kill(cues, fleet, wreck)
    else:
        cue_other(cues, event)


@shared
def _tend_ships(cues: Cues, props: Props, tick: Tick, thrust: float) -> None:
    """Each has its turn once a beat."""
    fleet = props.fleet
    for row in range(cues.tick % BEAT, len(tick.ships), BEAT):
        ship = tick.ships[row]
        if ship["handle"] == NOBODY:
            continue
        kind = fleet.kinds[ship["kind"]]
        if is_rock(fleet, ship["kind"]):
            cue_dust(cues, ship, kind, thrust)
            continue
        distance = remoteness(cues, vec(ship["position"]))
        if kind["radius"] > SMALLEST_BURNING * distance:
            cue_damage(cues, fleet, tick.parts_before, ship)
        if kind["radius"] > SMALLEST_EXHAUSTING * distance:
            colour = vec(props.liveries[ship["side"]]["engine"])
            cue_exhaust(cues, props.rigging, tick, fleet, ship, colour, distance)
