"""Words in the windscreen: captions, warnings, and hints about the controls."""

from functools import lru_cache

from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.content.speech.topics import Topic
from vrgame.frame.snapshot import Boundary, Outcome
from vrgame.frame.speech import NO_CAPTIONS, Captions
from vrgame.ui.instruments import captions
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Panel, text_width, wrap
from vrgame.ui.quads import Ink, Quads
from vrgame.ui.situation import Situation

WARNING = Panel.upright((0.0, 0.1, -0.8))
HINT = Panel.upright((0.0, 0.225, -0.8))
HINT_WIDTH = 40.0
"""Degrees at any size of text. There is room for two rows."""
PLATES = {
    Topic.TURNING_BACK: _("TURNING BACK"),
    Topic.BOUNDARY: _("LEAVING THE BATTLE"),
    Topic.MISSILE: _("MISSILE"),
    Topic.HULL_CRITICAL: _("HULL CRITICAL"),
    Topic.SHIELD_DOWN: _("SHIELD DOWN"),
    Topic.OVERHEATED: _("GUNS OVERHEATED"),
}


def draw(now: Situation, hint: str, said: Captions = NO_CAPTIONS, goes_on: bool = False) -> Quads:
    """A flight that `goes_on` has had its outcome announced already."""
    outcome = Outcome.RUNNING if goes_on else now.moment.snapshot.outcome
    plated = warning(now) if outcome is Outcome.RUNNING else None
    quads = captions.draw(said, plated, now.palette)
    if outcome is not Outcome.RUNNING:
        if outcome is Outcome.WON:
            return quads + alert(tr("MISSION WON"), now.palette.sides[0], now.palette)
        return quads + alert(tr("MISSION LOST"), now.palette.warning, now.palette)
    if plated is not None:
        quads += alert(tr(PLATES[plated]), now.palette.warning, now.palette)
    return quads + _hint(hint, now.palette) if hint else quads


def warning(now: Situation) -> Topic | None:
    """The most urgent one."""
    gauges, boundary = now.gauges, now.moment.snapshot.player.boundary
    if boundary is Boundary.TURNING_BACK:
        return Topic.TURNING_BACK
    if boundary is Boundary.WARNED:
        return Topic.BOUNDARY
    if now.threats:
        return Topic.MISSILE
    if gauges.exposed:
        return Topic.HULL_CRITICAL if gauges.condition[1] < 30 else Topic.SHIELD_DOWN
    return Topic.OVERHEATED if gauges.overheated else None


@lru_cache(8)
def alert(text: str, ink: Ink, palette: Palette) -> Quads:
    panel = WARNING.enlarged(palette.text_size, (0, 1))
    size = (text_width(text, 1.3) + 2.4, 2.7)
    return (
        panel.plate((0, 0), size)
        + panel.box((0, 0), size, ink, 0.14, 0.8)
        + panel.text((0, 0), text, ink, 1.3)
    )


@lru_cache(8)
def _hint(text: str, palette: Palette) -> Quads:
    panel = HINT.enlarged(palette.text_size, (0, 1))
    lines = wrap(text, HINT_WIDTH / palette.text_size)
    return b"".join(
        panel.label((0, -2.0 * n), line, palette.shield) for n, line in enumerate(lines)
    )
