import numba
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vrgame.maths.noise import scramble, uniform
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.vector import add, length


@given(st.lists(st.tuples(*[st.floats(-5e3, 5e3)] * 3), max_size=12))
def test_a_holder_of_a_local_position_stays_on_the_same_spot(path):
    origin, spot = FloatingOrigin(1000.0), (12.0, -3.0, 400.0)
    held = [origin.local(spot)]
    origin.on_rebase(lambda shift: held.append(add(held[-1], shift)))
    for position in path:
        origin.follow(position)
        assert length(origin.local(position)) < 1000
    assert held[-1] == pytest.approx(origin.local(spot), abs=1e-8)
    assert origin.rebases == len(held) - 1


_compiled_scramble = numba.njit(lambda seed, index: scramble(seed, index))


@given(st.integers(-(2**62), 2**62), st.integers(0, 2**40))
def test_noise_is_the_same_in_python_and_in_a_kernel(seed, index):
    assert _compiled_scramble(seed, index) == scramble(seed, index)


def test_noise_is_even():
    counts, _ = np.histogram([uniform(7, i) for i in range(10_000)], 10, (0, 1))
    assert counts.min() > 900 and counts.max() < 1100
