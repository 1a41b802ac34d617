"""Sizes of window that X11 never gives: none at all, and more pixels than the cursor has places."""

import pytest

from tests.frontend.probe import SIZE, probing
from vrgame.frontend.interface import Mode

pytestmark = pytest.mark.window


@pytest.mark.parametrize(("mode", "eyes"), [(Mode.FLAT, 1), (Mode.SIM, 2)])
def test_a_window_of_no_size_draws_nothing_and_a_dense_one_only_gains_pixels(
    desktop, tmp_path, mode, eyes
):
    desktop.xdotool("mousemove", 120, 45)
    with probing(mode, desktop.environment(), tmp_path) as probe:
        usual = probe.until(lambda frame: frame.mouse_ray)
        probe.resize((0, 0), (0, 0))
        assert (probe.step().views, probe.last.size) == (usual.views, None)
        probe.resize((640, 360), SIZE)
        dense = probe.step()
        assert probe.last.size == (640 // eyes, 360)
        assert (dense.views, dense.mouse_ray) == (usual.views, usual.mouse_ray)
        assert probe.finish() == 0
