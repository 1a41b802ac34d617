"""The levels at hand, for the menu and for `vrgame levels`."""

import sys
from typing import Any

from vrgame.app.views import view_names
from vrgame.content.fields import Shelf
from vrgame.content.level import Kind, LoadedLevel, load_level
from vrgame.content.library import files_on
from vrgame.errors import BadInputError

FIRST_LEVEL = "first-contact"
EXPEDITION = "expedition"
WORKSHOP = "workshop"
TUTORIAL = "tutorial"
ROVERS = TUTORIAL, "proving-ground", "island", "race-track"


def readable_levels() -> list[LoadedLevel]:
    """Missions first. A faulty level is named on standard error and left out."""
    levels = []
    for name in files_on(Shelf.LEVEL):
        try:
            levels.append(load_level(name))
        except BadInputError as error:
            print(error, file=sys.stderr)
    return sorted(levels, key=lambda each: each.level.kind is not Kind.MISSION)


def catalogue() -> dict[str, Any]:
    return {
        "levels": [
            {
                "name": each.name,
                "title": each.level.title,
                "kind": each.level.kind.value,
                "views": view_names(each.level),
            }
            for each in readable_levels()
        ]
    }


def describe(report: dict[str, Any]) -> str:
    return "\n".join(
        f"{each['name']:<16} {each['title']} ({each['kind']}); views: {', '.join(each['views'])}"
        for each in report["levels"]
    )
