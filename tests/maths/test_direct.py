import numpy as np
import pytest

from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.vector import Vec


@direct_kernel
def weigh(into: Table, way: Vec, factor: float) -> float:
    into[0] = (way[0] + way[1] + way[2]) * factor
    return into[0]


def test_whole_numbers_in_the_first_call_do_not_round_those_of_later_calls():
    into = np.zeros(1)
    assert weigh(into, (1, 2, 3), 2) == 12.0
    assert weigh(into, (0.5, 0.25, 0.0), 0.5) == into[0] == 0.375


def test_a_table_of_another_width_is_refused():
    weigh(np.zeros(1), (0.0, 0.0, 0.0), 0.0)
    with pytest.raises(TypeError):
        weigh(np.zeros(1, np.float32), (0.0, 0.0, 0.0), 0.0)
