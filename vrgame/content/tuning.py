"""The look as a list of figures that can be stepped up and down, and saved."""

import math
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import msgspec
import tomlkit
from msgspec import inspect as types

from vrgame.content import reading
from vrgame.content.editing import amend
from vrgame.content.fields import Shelf
from vrgame.content.library import versions_of
from vrgame.content.look import Look, tuned_path
from vrgame.content.phrase import Phrase

CHANNELS = (Phrase("{figure}, red"), Phrase("{figure}, green"), Phrase("{figure}, blue"))
SECTION = "section of the look"
"""The context in which a section's name is translated."""


class Figure(NamedTuple):
    section: str
    key: str
    channel: int | None
    """Of a colour."""
    low: float
    high: float
    note: str

    @property
    def name(self) -> Phrase:
        return Phrase(self.key.replace("_", " ").capitalize(), f"look: {self.section}")

    @property
    def label(self) -> str:
        return (
            self.name if self.channel is None else CHANNELS[self.channel].filled(figure=self.name)
        )

    def value(self, look: Look) -> float:
        found = getattr(getattr(look, self.section), self.key)
        return float(found if self.channel is None else found[self.channel])

    def nudged(self, look: Look, direction: int) -> Look:
        """One round step up or down, of about a tenth of the figure."""
        value, span = self.value(look), self.high - self.low
        rough = min(max(abs(value) / 10, min(span, 1.0) / 200), span / 20)
        decade = 10 ** math.floor(math.log10(rough))
        step = max(size * decade for size in (1, 2, 5) if size == 1 or size * decade <= rough)
        stepped = round((round(value / step) + direction) * step, 9)
        tree, stepped = msgspec.to_builtins(look), min(max(stepped, self.low), self.high)
        table = tree[self.section]
        if self.channel is None:
            table[self.key] = stepped
        else:
            table[self.key] = list(table[self.key])
            table[self.key][self.channel] = stepped
        return reading.convert(tree, Look)


@cache
def figures() -> dict[str, list[Figure]]:
    """By section. Each one's note is its comment in the game's own file."""
    shipped: Any = tomlkit.parse(reading.read_text(versions_of(Shelf.LOOK, "default")[0]))
    whole: Any = types.type_info(Look)
    return {
        section.name: list(_figures_of(section.name, section.type, shipped[section.name]))
        for section in sorted(whole.fields, key=lambda field: field.name)
        if isinstance(section.type, types.StructType)
    }


def save_tuning(look: Look, saved: Look) -> None:
    """Write the figures that differ from `saved` to the user's own file."""
    changes = {
        (section, figure.key): getattr(getattr(look, section), figure.key)
        for section, listed in figures().items()
        for figure in listed
        if figure.value(look) != figure.value(saved)
    }
    amend(tuned_path(), changes)


def _figures_of(section: str, table: types.StructType, shipped: Any) -> Iterator[Figure]:
    for field in table.fields:
        note = shipped.item(field.name).trivia.comment.lstrip("# ")
        kind: Any = field.type
        is_colour = hasattr(kind, "item_types")
        channels: Any = enumerate(kind.item_types) if is_colour else [(None, kind)]
        for channel, limits in channels:
            yield Figure(section, field.name, channel, limits.ge, limits.le, note)
