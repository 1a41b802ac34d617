"""Finds the faults that only a whole level shows: unknown names, absurd orders, endless waits."""

from __future__ import annotations

from graphlib import CycleError, TopologicalSorter
from typing import TYPE_CHECKING

from vrgame.content import reading
from vrgame.content.fields import (
    FieldError,
    Shelf,
    Side,
)
from vrgame.content.level_sections import COMBAT, MAX_SHIPS, PLAYER, Objective, Task
from vrgame.content.library import files_on, find
from vrgame.content.parts import Role, load_ship
from vrgame.content.place import LOWEST_ORBIT
from vrgame.content.racing.course import course_of
from vrgame.content.system import load_system
from vrgame.errors import BadInputError, unknown

if TYPE_CHECKING:
    from vrgame.content.level import Level


def check(level: Level) -> None:
    _check_ships(level)
    _check_names(level)
    _check_size(level)
    _check_landed(level)
    _check_yard(level)
    _check_seated(level)
    _check_cargo(level)
    _check_race(level)
    _check_groups(level)
    _check_objectives(level)
    _check_triggers(level)


def _require(place: reading.Place, what: str, name: str | None, known: tuple[str, ...]) -> None:
    if name is not None and name not in known:
        raise FieldError(place, unknown(what, name, known))


def _check_ships(level: Level) -> None:
    """Each is a ship's name or, failing that, the name of a blueprint that flies."""
    named: dict[reading.Place, str] = {("player", "ship"): level.player.ship}
    named |= {("group", index, "ship"): group.ship for index, group in enumerate(level.group)}
    ships, enclosed = files_on(Shelf.SHIP), [each.name for each in level.enclosure]
    for place, name in named.items():
        if name not in ships:
            _require(place, "ship", name, (*ships, *enclosed, *files_on(Shelf.BLUEPRINT)))
            try:
                level.built_as(name)
            except BadInputError as error:
                raise FieldError(place, str(error)) from None
    if level.explores and level.player.ship not in ships:
        cause = f"the blueprint {level.player.ship!r} has no warp drive or gear for an expedition"
        raise FieldError(("player", "ship"), cause)


def _check_names(level: Level) -> None:
    for key in ("group", "objective", "view"):
        taken = {PLAYER} if key == "group" else set()
        for index, section in enumerate(getattr(level, key)):
            if section.name in taken:
                raise FieldError((key, index, "name"), f"the name {section.name!r} is taken")
            taken |= {section.name} - {None}
    for index, line in enumerate(level.radio):
        _require(("radio", index, "speaker"), "group", line.speaker, level.group_names)
    for index, view in enumerate(level.view):
        _require(("view", index, "group"), "group", view.group, level.group_names)


def _check_size(level: Level) -> None:
    ships = 1
    for key in ("group", "field"):
        for index, section in enumerate(getattr(level, key)):
            ships += section.count
            if ships > MAX_SHIPS:
                raise FieldError((key, index, "count"), f"a level holds at most {MAX_SHIPS} ships")


def _check_landed(level: Level) -> None:
    if level.place.map and not level.explores:
        raise FieldError(("place", "map"), 'it needs kind = "expedition" or "workshop"')
    if not level.player.landed:
        return
    place, where = level.place, ("player", "landed")
    if not level.explores:
        raise FieldError(where, 'it needs kind = "expedition"')
    if not load_system(place.system).bodies[place.row].solid:
        raise FieldError(where, f"{place.body!r} has no ground")
    if place.altitude >= LOWEST_ORBIT:
        raise FieldError(where, f"it needs a place with an altitude under {LOWEST_ORBIT:.0f}")


def _check_yard(level: Level) -> None:
    start, where = level.player, ("player", "hangar")
    outside = [index for index, each in enumerate(level.construction) if not each.bay]
    if (start.stand or outside) and not (start.landed or start.hangar):
        place = ("player", "stand") if start.stand else ("construction", outside[0])
        raise FieldError(place, "it needs the player's ship to be 'landed' or in a 'hangar'")
    if not start.hangar:
        return
    if not level.explores or start.landed:
        raise FieldError(where, 'it needs kind = "expedition" or "workshop", and no \'landed\'')
    _require(where, "group", start.hangar, level.group_names[:-1])
    carrier = level.group[level.group_names.index(start.hangar)]
    if carrier.ship not in files_on(Shelf.HANGAR):
        raise FieldError(where, f"a {carrier.ship!r} has no hangar to stand in")
    if carrier.side is Side.ENEMY or carrier.when:
        raise FieldError(where, f"{carrier.name!r} must be there from the start, and no enemy")


def _check_cargo(level: Level) -> None:
    for index, each in enumerate(level.construction):
        if each.bay:
            from vrgame.content.workshop.standing import misfit

            if not level.explores:
                raise FieldError(("construction", index, "bay"), 'it needs kind = "expedition"')
            if cause := misfit(each, level.player.ship):
                raise FieldError(("construction", index, "bay"), cause)


def _check_seated(level: Level) -> None:
    seated = [index for index, each in enumerate(level.construction) if each.seated]
    if not seated:
        return
    from vrgame.content.workshop.arranging import seats_of  # A battle loads none of it.
    from vrgame.content.workshop.blueprints import read_blueprint

    place, name = ("construction", seated[-1], "seated"), level.construction[seated[0]].blueprint
    if len(seated) > 1 or level.player.stand:
        raise FieldError(place, "the player starts in one seat, or else at 'stand'")
    try:
        design = read_blueprint(find(Shelf.BLUEPRINT, name)).design
    except BadInputError as error:
        raise FieldError(place, str(error)) from None
    if not seats_of(design):
        raise FieldError(place, f"the blueprint {name!r} has no seat")


def _check_race(level: Level) -> None:
    if not level.race:
        return
    is_outside = level.player.stand or not all(each.bay for each in level.construction)
    if not (level.player.landed and is_outside):
        cause = "it needs the player's ship to be 'landed', and a 'stand' or a construction outside"
        raise FieldError(("race",), cause)
    for index, each in enumerate(level.construction):
        if each.seated and each.frozen and not each.bay:
            cause = "a rover that starts a race needs 'frozen = false'"
            raise FieldError(("construction", index, "seated"), cause)
    course_of(level)


def _check_groups(level: Level) -> None:
    if not any(part.seat for part in level.parts_of(level.player.ship)):
        raise FieldError(("player", "ship"), f"a {level.player.ship!r} has no seat to fly it from")
    sides = {PLAYER: Side.FRIENDLY} | {group.name: group.side for group in level.group}
    for index, group in enumerate(level.group):
        others = tuple(name for name in sides if name != group.name)
        _require(("group", index, "escort"), "group", group.escort, others)
        _require(("group", index, "hangar"), "group", group.hangar, others[1:])
        if group.hangar:
            _check_hangar(level, index, group.hangar)
        for name in group.attack:
            _require(("group", index, "attack"), "group", name, tuple(sides))
            if sides[name] is group.side:
                raise FieldError(("group", index, "attack"), f"{name!r} is on the same side")


def _check_hangar(level: Level, index: int, name: str) -> None:
    group, carrier = level.group[index], level.group[level.group_names.index(name)]
    place = ("group", index, "hangar")
    if not any(part.hangar for part in level.parts_of(carrier.ship)):
        raise FieldError(place, f"a {carrier.ship!r} has no hangar")
    if not level.built_as(group.ship) and load_ship(group.ship).role > Role.BOMBER:
        raise FieldError(place, f"a {group.ship!r} is too large for a hangar")
    if carrier.side is not group.side:
        raise FieldError(place, f"{name!r} is on another side")


def _check_objectives(level: Level) -> None:
    groups = {group.name: group for group in level.group}
    for index, objective in enumerate(level.objective):
        place = ("objective", index, objective.task.value)
        if objective.task not in COMBAT:
            _check_deed(level, objective, place)
            continue
        _require(place, "group", objective.group, tuple(groups))
        group = groups[objective.group]
        if objective.task is not Task.PROTECT and group.side is Side.FRIENDLY:
            raise FieldError(place, f"{group.name!r} is friendly, so the player cannot harm it")
        if objective.task in (Task.DISARM, Task.DISABLE):
            what = "turret" if objective.task is Task.DISARM else "thruster"
            if not any(part.health and getattr(part, what) for part in level.parts_of(group.ship)):
                raise FieldError(place, f"a {group.ship!r} has no {what} that can be shot off")


def _check_deed(level: Level, objective: Objective, place: reading.Place) -> None:
    task, name = objective.task, objective.subject
    if not level.explores:
        raise FieldError(place, f'{task.value!r} needs kind = "expedition"')
    if task is Task.DOCK:
        _require(place, "group", name, level.group_names[:-1])
        group = level.group[level.group_names.index(name)]
        if not any(part.hangar for part in level.parts_of(group.ship)):
            raise FieldError(place, f"a {group.ship!r} has no hangar")
        if group.side is Side.ENEMY:
            raise FieldError(place, f"{name!r} is an enemy")
    elif task is Task.RACE:
        if not level.race:
            raise FieldError(place, "the level has no [race]")
    elif task is not Task.BOARD:
        system = load_system(level.place.system)
        _require(place, "body", name, system.names)
        body = system.bodies[system.names.index(name)]
        if task is Task.RINGS and not body.rings:
            raise FieldError(place, f"{name!r} has no rings")
        if task in (Task.LAND, Task.WALK, Task.VISIT) and not body.solid:
            raise FieldError(place, f"{name!r} has no ground")


def _check_triggers(level: Level) -> None:
    """Every trigger names something that exists, and none waits for itself."""
    objectives = tuple(objective.name for objective in level.objective if objective.name)
    waits: TopologicalSorter[tuple[str, int]] = TopologicalSorter()
    for index, objective in enumerate(level.objective):
        waits.add(("objective", index), ("group", level.group_names.index(objective.group)))
    for key in ("group", "objective", "radio"):
        for index, section in enumerate(getattr(level, key)):
            for cause, name in section.when.causes.items() if section.when else ():
                what = "objective" if cause == "completed" else "group"
                known = objectives if cause == "completed" else level.group_names
                _require((key, index, "when", cause), what, name, known)
                if section.when.latest is None:
                    names = [*(other.name for other in getattr(level, what)), PLAYER]
                    waits.add((key, index), (what, names.index(name)))
    try:
        waits.prepare()
    except CycleError as error:
        cause = "it waits for something that waits for it; break the loop or give 'latest'"
        raise FieldError((*min(error.args[1]), "when"), cause) from None
