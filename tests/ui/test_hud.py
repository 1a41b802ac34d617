from dataclasses import replace

import numpy as np
import pytest
from msgspec import structs

from vrgame.app.plan import Plan
from vrgame.app.session import Session
from vrgame.app.sortie import Sortie
from vrgame.content.level import load_level
from vrgame.content.speech.topics import Topic
from vrgame.frame.scene import Figure
from vrgame.frame.snapshot import Goal, Outcome
from vrgame.frame.speech import Captions, Line
from vrgame.frontend.eyes import headset_views
from vrgame.maths.pose import Pose
from vrgame.ui.instruments import lock, notices, stores, target
from vrgame.ui.instruments.objectives import MOST_LINES, STALE_TICKS, Objectives
from vrgame.ui.quads import as_table, with_opacity
from vrgame.ui.readings import Quarry, read_quarry
from vrgame.ui.situation import Aim
from vrgame.ui.stamps import MIDDLE, SHEET, stamp


@pytest.fixture
def now():
    sortie = Sortie(Session(load_level("first-contact"), Plan(), 1000.0))
    return sortie.presenter.surveyor.survey(sortie.moment, Pose(), Aim())


def with_snapshot(now, **changes):
    snapshot = replace(now.moment.snapshot, **changes)
    return structs.replace(now, moment=structs.replace(now.moment, snapshot=snapshot))


def test_a_kill_is_counted_at_once_and_a_wards_hull_within_a_few_ticks(now):
    own, objectives = now.moment.ships[now.moment.viewer], Objectives()
    guard = Goal("Guard", int(own["group"]), True, Outcome.RUNNING, 0, 0)
    before, after = (Goal("Hunt", 0, False, Outcome.RUNNING, done, 3) for done in (0, 1))
    first = objectives.draw(with_snapshot(now, goals=(guard, before)))
    counted = objectives.draw(with_snapshot(now, goals=(guard, after)))
    own["hull"] /= 2
    hurt = objectives.draw(with_snapshot(now, goals=(guard, after), tick=STALE_TICKS))
    assert len({first, counted, hurt}) == 3


def test_a_row_of_copies_is_what_stamping_each_would_give(now):
    mark = SHEET.label(MIDDLE, "20 m", now.palette.plain)
    each = b"".join(stamp(now, mark, (40.0 * n, 0.0, -100.0)) for n in range(3))
    assert stamp(now, mark, (0.0, 0.0, -100.0), 3, (40.0, 0.0, 0.0)) == each


def test_a_faded_quad_is_the_quad_drawn_fainter():
    whole, faint = (SHEET.arc(MIDDLE, 2.0, (1.0, 0.5, 0.2, opacity)) for opacity in (1.0, 0.25))
    assert np.array_equal(as_table(with_opacity(whole, 0.25)), as_table(faint))


def letters(quads):
    return np.count_nonzero(as_table(quads)["figure"] == Figure.GLYPH)


def test_every_objective_is_listed_or_else_counted(now):
    def listed(count):
        goals = (Goal("Hunt", 0, False, Outcome.RUNNING, 0, 0),) * count
        return letters(Objectives().draw(with_snapshot(now, goals=goals)))

    assert listed(6) == 6 * len("Hunt")
    assert listed(MOST_LINES + 3) == MOST_LINES * len("Hunt") + len("and3more")


def test_both_eyes_see_the_side_panels_whole_with_a_margin(now):
    goals = (Goal("Destroy the enemy cruisers", 0, False, Outcome.RUNNING, 0, 4),) * 9
    quads = as_table(
        Objectives().draw(with_snapshot(now, goals=goals))
        + stores.draw(now)
        + target.draw(targeting(now, 0, (0.0, 0.0, -1000.0)))
    )
    corners = [quads["centre"] + x * quads["right"] + quads["up"] for x in (-1, 1)]
    for view in headset_views(Pose(), aspect=8 / 9):
        seen = np.concatenate(corners) - view.seat_from_eye.position
        across = [view.frustum.project(tuple(corner))[0] for corner in seen]
        assert min(across) > 0.01 and max(across) < 0.99


def targeting(now, row, place):
    outlook = now.outlook._replace(target=row)
    quarry = Quarry(*read_quarry(now.fleet.tables, now.moment.ships, outlook))
    return structs.replace(now, quarry=structs.replace(quarry, place=place))


def test_a_targets_range_gives_way_to_the_radio(now):
    radio = notices.draw(now, "", Captions(Line("Wren", "Two on your tail " * 3)))
    high, level = (targeting(now, 0, (0.0, height, -1000.0)) for height in (330.0, 0.0))
    assert letters(lock.draw(high, b"")) and letters(lock.draw(level, radio))
    assert not letters(lock.draw(high, radio))


def test_a_target_is_named_by_its_groups_title(now):
    def caption(title):
        named = with_snapshot(now, groups=(title,) * len(now.moment.snapshot.groups))
        return letters(target.draw(targeting(named, 0, (0.0, 0.0, -1000.0))))

    assert caption("Jammer") - caption("J") == len("ammer")


def test_the_ships_caption_is_left_out_while_the_plate_says_the_same(now):
    said = Captions(warning=Line("", "Shield down.", Topic.SHIELD_DOWN))
    exposed = structs.replace(now, gauges=structs.replace(now.gauges, exposed=True))
    assert notices.draw(now, "", said) != notices.draw(now, "")
    assert notices.draw(exposed, "", said) == notices.draw(exposed, "")
