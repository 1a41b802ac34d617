"""The cargo bay, through the whole game."""

import pytest

from tests.app.mechanics import AtDesk
from tests.app.walkers import look_at, seen, stand
from tests.sim.haulage import HINGE, landed, parts_in_ship, rover, ship_from_yard, swing, works
from tests.sim.outing import put
from vrgame.content.workshop.arranging import seats_of
from vrgame.frame.input import Button
from vrgame.frame.works import STILL
from vrgame.maths.vector import add

pytestmark = pytest.mark.usefixtures("unlit")


def test_a_player_sits_in_the_stowed_rover_and_works_the_ramp_without_the_view_moving(play, scenes):
    player = stand(play(landed(rover("bay = true", "heading = 180")), "driving.chase=false"))
    world = player.game.sortie.session.world
    put(world, (1.7, HINGE[1], 10.7))
    player.wait(0.2, rate=10)
    seat = works(world).pose(seats_of(works(world).design)[0])
    look_at(player, add(seat.position, (0, -0.3, 0)))
    player.press(Button.E)
    player.wait(1, rate=10)
    assert works(world).seat != STILL and (scenes[-1].built["glow"][:, 3] < 0).all()
    eyes = seen(player)
    for is_stowed in False, True:
        player.press(Button.R)
        for _ in range(12):
            player.wait(0)
            assert seen(player).position == pytest.approx(eyes.position, abs=0.03)
            assert seen(player).forward == pytest.approx(eyes.forward, abs=0.02)
        player.wait(0.3 * is_stowed, rate=10)
        assert works(world).stowed == is_stowed


def test_a_part_is_put_down_on_the_floor_of_the_open_bay_and_not_on_the_ground_under_it(play):
    player = stand(play(landed()))
    world = player.game.sortie.session.world
    put(world, (0, HINGE[1], 9))
    swing(world)
    player.wait(0.1, rate=10)
    mechanic = AtDesk(player)
    mechanic.do("Build")
    mechanic.put("block", ship_from_yard(world).inverse().apply((0, HINGE[1], 11.5)))
    height = mechanic.design.parts["size"][0, 1]
    x, y, z = parts_in_ship(world)[0]
    assert y == pytest.approx(HINGE[1] + height / 2, abs=0.05) and abs(x) + abs(z - 11.5) < 0.3
    mechanic.editor.unfreeze([0])
