"""What each action's control is called on the device in use. A frame asks for twenty."""

from vrgame.content.language import language, tr
from vrgame.modes.bindings import Context
from vrgame.modes.prompts import Prompts


class Naming:
    def __init__(self, prompts: Prompts) -> None:
        self._prompts = prompts
        self._for: object = None
        self._names: dict[str, str] = {}

    def refresh(self) -> None:
        presence = self._prompts.presence
        layout = self._prompts.layouts.of(presence.in_use)
        state = presence.in_use, presence.grasp, presence.hands, presence.main, layout, language()
        if state != self._for:
            self._for, self._names = state, {}

    def __call__(self, action: str) -> str:
        """Empty if it has none."""
        if action not in self._names:
            self._names[action] = action and self._name(action)
        return self._names[action]

    def _name(self, action: str) -> str:
        make, names = self._prompts.presence.in_use, self._prompts.names
        binding = self._prompts.layouts.live(make, Context.BUILD).get(action)
        for route in binding.routes if binding else ():
            if not (name := names.routes(make, [route])):
                continue
            if route.plus and not route.minus and route.plus.control.endswith("_y"):
                is_up = route.plus.part.amount(1.0) > 0
                return (tr("{control} up") if is_up else tr("{control} down")).format(control=name)
            return name
        return ""
