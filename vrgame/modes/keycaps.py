"""What to tell a player to press for an action, on whatever device is in use."""

from typing import TYPE_CHECKING

from vrgame.content.language import tr
from vrgame.frame.works import STILL
from vrgame.modes.bindings import ACTIONS, Context
from vrgame.modes.prompts import Prompts

if TYPE_CHECKING:
    from vrgame.modes.building.building import Building

_WAYS = {"+": 1, "-": -1}


class Keycaps:
    def __init__(self, prompts: Prompts, building: "Building | None" = None) -> None:
        self._prompts, self._building = prompts, building

    def __call__(self, actions: str, seated: bool = False) -> str:
        """One action or a pair; with `+` or `-`, that way. Empty if no control does it."""
        building, plain = self._building, actions.rstrip("+-")
        if plain == "use" and self._prompts.presence.hands:  # A hand's trigger does that.
            plain = actions = "tool"
        action = ACTIONS[plain.split()[0]]
        is_borrowed = plain == "use" and building and building.bench.active
        if building and not action.ends and (action.context & Context.BUILD or is_borrowed):
            building.handiwork.naming.refresh()
            return building.handiwork.naming(plain)
        context = Context.DRIVE if seated or self._is_seated else None
        return self._prompts.control(plain, _WAYS.get(actions[-1], 0), context)

    def always(self, actions: str) -> str:
        """For want of a control, its button on the belt or in the menu, or else its own name."""
        first = actions.rstrip("+-").split()[0]
        if name := self(actions) or self._on_belt(first):
            return name
        label = tr(ACTIONS[first].label)
        return tr("{button} in the menu").format(button=label) if first == "recover" else label

    @property
    def _is_seated(self) -> bool:
        return bool(self._building and self._building.bench.works.seat != STILL)

    def _on_belt(self, action: str) -> str:
        if not (building := self._building):
            return ""
        toolbox = building.handiwork.toolbox
        deeds = *toolbox.choices(), *toolbox.deeds(), *building.deeds()
        label = next((each.label for each in deeds if each.action == action), "")
        return label and tr("{button} on the belt").format(button=label)
