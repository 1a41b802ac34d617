"""The holograms' inks, named by meaning."""

from msgspec import Struct

from vrgame.content.colours import Colours
from vrgame.content.language import language
from vrgame.ui.quads import Ink, ink


class Palette(Struct, frozen=True, cache_hash=True):
    plain: Ink
    faint: Ink
    bright: Ink
    shield: Ink
    warning: Ink
    sides: tuple[Ink, Ink, Ink]
    """Indexed by `Side`."""
    language: str
    """What is drawn is cached by its palette, so a change of language draws it again."""
    text_size: float
    """Times the usual. Whatever has text draws on `panel.enlarged(text_size)`."""

    @classmethod
    def of(cls, look: Colours, text_size: float = 1.0) -> "Palette":
        colours = look.holograms
        return cls(
            plain=ink(colours.plain),
            faint=ink(colours.plain, 0.35),
            bright=ink(colours.bright),
            shield=ink(colours.shield),
            warning=ink(colours.warning),
            sides=(ink(look.friendly.marker), ink(look.neutral.marker), ink(look.enemy.marker)),
            language=language(),
            text_size=text_size,
        )


def faded(colour: Ink, share: float) -> Ink:
    return colour[0], colour[1], colour[2], colour[3] * share
