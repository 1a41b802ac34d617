"""To the right of the windscreen: warheads, decoys, where the power goes, and the wing's order."""

from collections.abc import Sequence
from functools import lru_cache

from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.frame.commands import Bus, Duty
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Align, Panel
from vrgame.ui.quads import Quads
from vrgame.ui.situation import Situation

PANEL = Panel.upright((0.278, -0.075, -0.53), yaw=-8)
WIDTH = 16.0
LEADING = 1.8

BUSES = {
    Bus.BALANCED: _("Balanced"),
    Bus.ENGINES: _("Engines", "power"),
    Bus.WEAPONS: _("Weapons"),
    Bus.SHIELDS: _("Shields"),
}
_DUTIES = {
    Duty.COVER_ME: _("Covering"),
    Duty.ATTACK_MY_TARGET: _("Attacking"),
    Duty.FORM_UP: _("Formed up"),
}


def draw(now: Situation) -> Quads:
    player = now.moment.snapshot.player
    duty = player.duty if player.wingmen else None
    return _list(player.warheads, player.decoys, player.bus, duty, now.palette)


@lru_cache(32)
def _list(warheads: int, decoys: int, bus: Bus, duty: Duty | None, palette: Palette) -> Quads:
    rows = [(name, str(n)) for name, n in ((tr("Warheads"), warheads), (tr("Decoys"), decoys)) if n]
    rows.append((tr("Power"), tr(BUSES[bus])))
    rows += [] if duty is None else [(tr("Wing"), tr(_DUTIES[duty]))]
    return draw_rows(rows, palette)


def draw_rows(rows: Sequence[tuple[str, str]], palette: Palette) -> Quads:
    """Names and values."""
    panel = PANEL.enlarged(palette.text_size, (WIDTH / 2, 0))
    height, right = len(rows) * LEADING + 0.6, WIDTH / 2
    quads = [
        panel.plate((0, height / 2), (WIDTH, height)),
        panel.box((right, height / 2), (0.14, height), palette.plain),
    ]
    for line, (name, value) in enumerate(rows):
        y = height - 1.2 - line * LEADING
        quads.append(panel.text((0.5 - right, y), name, palette.plain, align=Align.LEFT))
        quads.append(panel.text((right - 0.6, y), value, palette.bright, align=Align.RIGHT))
    return b"".join(quads)
