from hypothesis import given, settings
from hypothesis import strategies as st

from vrgame.maths.extremes import greater, lesser
from vrgame.maths.kernels import kernel


@kernel
def both(a, b):
    return lesser(a, b), greater(a, b)


@settings(deadline=None)
@given(st.floats(allow_nan=False), st.floats(allow_nan=False))
def test_a_kernel_and_python_agree_on_the_lesser_and_the_greater(a, b):
    assert both(a, b) == both.py_func(a, b) == tuple(sorted((a, b)))
