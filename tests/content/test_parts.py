import pytest

from tests.sim.arena import write_mod
from vrgame.content.parts import load_part
from vrgame.errors import BadInputError

TURRET = 'head = "turret-head", barrel = "turret-barrel", pivot = 1, muzzle = 1'


@pytest.mark.parametrize(
    ("section", "cause"),
    [
        ("gun = { damage = 1, speed = 1, rate = 1, range = 1e9 }", "within 20 s"),
        ("gun = { damage = 1, speed = 99, rate = 1e6, range = 9 }", r"gun\.rate"),
        (f"turret = {{ {TURRET}, elevation = [60, 10] }}", "lowest angle"),
        ("helm = { cruise = 9, boost = 9, turn = [0, 1, 1] }", r"helm\.turn\[1\]"),
    ],
)
def test_a_part_whose_numbers_the_simulation_cannot_hold_is_refused(home, section, cause):
    write_mod(home, {"parts/odd": f'title = "Odd"\nmass = 1\n{section}'})
    with pytest.raises(BadInputError, match=cause):
        load_part("odd")
