"""The marks on the pilot's target: its frame, its range, the missiles' lock and the lead marker."""

from vrgame.content.fields import Side
from vrgame.maths.vector import angle_between, lerp, sub
from vrgame.ui.figures import range_text
from vrgame.ui.instruments.brackets import bracket_size
from vrgame.ui.palette import faded
from vrgame.ui.panel import DEGREE, Panel
from vrgame.ui.quads import Quads
from vrgame.ui.situation import Situation

CENTRE = (0.0, 0.0)


def draw(now: Situation) -> Quads:
    if now.quarry is None:
        return b""
    quarry, head, tables = now.quarry, now.outlook.head, now.fleet.tables
    target = now.moment.ships[quarry.row]
    kind = tables.kinds[target["kind"]]
    marked = kind if quarry.mount < 0 else tables.mounts[kind["first_mount"] + quarry.mount]
    size = bracket_size(float(marked["radius"]), quarry.range) + 0.7
    panel = Panel.at(quarry.place, head, distant=True)
    quads = [
        panel.box(CENTRE, (2 * size, 2 * size), now.palette.bright, 0.16, 0.6),
        panel.label((size + 4.0, size + 1.6), range_text(quarry.range), now.palette.bright),
    ]
    player = now.moment.snapshot.player
    if player.lock > 0 and player.warheads:
        ink, radius = now.palette.warning if player.lock >= 1 else now.palette.plain, 1.5 * size
        quads.append(
            panel.arc(CENTRE, radius, ink, 0.14, (-180 * player.lock, 180 * player.lock), 24)
        )
    if target["side"] == Side.ENEMY and quarry.range < 2 * now.kind["gun_range"]:
        quads += _lead_marker(now, in_range=quarry.range < now.kind["gun_range"])
    return b"".join(quads)


def _lead_marker(now: Situation, in_range: bool) -> list[Quads]:
    assert now.quarry
    place, lead, head = now.quarry.place, now.quarry.lead, now.outlook.head
    ink = faded(now.palette.bright, 1.0 if in_range else 0.5)
    panel = Panel.at(lead, head, distant=True)
    on_it = in_range and angle_between(sub(lead, head), now.aim.direction) < 1.5 * DEGREE
    quads = [
        panel.arc(
            CENTRE, 0.6, now.palette.warning if on_it else ink, 0.18, dashes=6 * (not in_range)
        )
    ]
    if angle_between(place, lead) > 3 * DEGREE:
        for share in (0.45, 0.6, 0.75):
            dot = Panel.at(lerp(place, lead, share), head, distant=True)
            quads.append(dot.arc(CENTRE, 0.04, faded(ink, 0.7), 0.1))
    return quads
