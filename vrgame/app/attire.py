"""The look and the holograms' palette, as they suit one player's eyes."""

from typing import NamedTuple

from vrgame.content.fields import Shelf
from vrgame.content.library import versions_of
from vrgame.content.look import Look, load_look, read_over
from vrgame.content.settings import Interface
from vrgame.ui.palette import Palette


class Attire(NamedTuple):
    look: Look
    palette: Palette

    @classmethod
    def of(cls, interface: Interface) -> "Attire":
        """The look in use, under the one that is named for the player's colour vision."""
        look = load_look()
        for path in versions_of(Shelf.LOOK, interface.colours.value):
            look = read_over(path, look)
        return cls(look, Palette.of(look, interface.text_size))
