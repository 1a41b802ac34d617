"""The look and the holograms' palette, as they suit one player's eyes."""

from typing import NamedTuple

from vrgame.content.fields import Shelf
from vrgame.content.library import versions_of
from vrgame.content.look import Look, load_look, read_over
from vrgame.content.settings import Settings
from vrgame.ui.palette import Palette

STEADY = "steady"


class Attire(NamedTuple):
    look: Look
    palette: Palette

    @classmethod
    def of(cls, settings: Settings) -> "Attire":
        """The look in use, under those for the player's colour vision and for no flicker."""
        look, interface = load_look(), settings.interface
        for name in [interface.colours.value, *([] if settings.comfort.flicker else [STEADY])]:
            for path in versions_of(Shelf.LOOK, name):
                look = read_over(path, look)
        return cls(look, Palette.of(look, interface.text_size))
