"""`Music`: what the score should be doing in one frame."""

from msgspec import Struct

from vrgame.content.music.mood import Mood


class Music(Struct, frozen=True):
    mood: Mood = Mood.CALM
    lowered: bool = False
    """As in a pause."""
