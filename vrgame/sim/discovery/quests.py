"""Where each of an expedition's objectives is done."""

from collections.abc import Container

from vrgame.content.level import Level
from vrgame.content.level_sections import Task
from vrgame.content.sites import sites_on
from vrgame.frame.commands import Destination, Errand
from vrgame.frame.discovery import Quest

_ERRANDS = {Task.LAND: Errand.LAND, Task.WALK: Errand.LAND, Task.RINGS: Errand.RINGS}


def quest_of(level: Level, index: int, reached: Container[int]) -> Quest:
    objective, system = level.objective[index], level.place.worlds
    task = objective.task
    if task is Task.BOARD:
        return Quest(index, task, None)
    if task is Task.DOCK:
        return Quest(index, task, Destination(level.place.row, Errand.DOCK))
    body = system.names.index(objective.subject)
    left = [site for site in sites_on(system, body) if site.key not in reached]
    if task is Task.VISIT and left:
        return Quest(index, task, Destination(body, Errand.LAND, left[0].berth), left[0].key)
    return Quest(index, task, Destination(body, _ERRANDS.get(task, Errand.ORBIT)))
