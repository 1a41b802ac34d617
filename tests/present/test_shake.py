import numpy as np
import pytest

from vrgame.maths.vector import ZERO
from vrgame.present.shake import Shake


def millimetres(shake, thrust=ZERO, share=1.0):
    """Two seconds of offsets."""
    return 1000 * np.array([shake.offset(frame / 90, thrust, share) for frame in range(180)])


@pytest.mark.parametrize("share", [1.0, 0.5, 0.0])
def test_the_hardest_blow_moves_the_cabin_a_few_millimetres_by_the_players_share(share):
    shake = Shake()
    shake.strike(0.0, 1.0)
    moved = np.abs(millimetres(shake, share=share))
    assert 2 * share <= moved.max() <= 3 * share and not moved[45:].any()


def test_thrust_eases_the_cabin_ahead_and_a_boost_rumbles():
    cruise, boost = (millimetres(Shake(), (0.0, 0.0, -push)) for push in (1.0, 2.0))
    assert (
        cruise[-1] == pytest.approx((0, 0, -1.5), abs=0.01) and np.diff(cruise[:, 2]).min() > -0.1
    )
    assert 0.1 < boost[90:, 0].std() < 0.5 and np.abs(boost).max() < 2
