from dataclasses import replace

import numpy as np
import pytest
from msgspec import structs

from vrgame.app.plan import Plan
from vrgame.app.session import Session
from vrgame.app.sortie import Sortie
from vrgame.content.level import load_level
from vrgame.frame.snapshot import Goal, Outcome
from vrgame.maths.pose import Pose
from vrgame.ui.instruments.objectives import STALE_TICKS, Objectives
from vrgame.ui.quads import as_table, with_opacity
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
