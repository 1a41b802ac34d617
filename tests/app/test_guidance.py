"""A stranger is told each step of an expedition, and is shown which way to go."""

import math

import pytest

from tests.app.charts import MARS, SOL, holograms
from tests.app.rig import level
from tests.app.ruler import Print
from tests.app.walkers import BEYOND_RAMP, DECK, feet, journey, look_at, run, seen, stand
from vrgame.content.sites import sites_on
from vrgame.frame.device import Kind, Make
from vrgame.frame.input import Button
from vrgame.frame.scene import Figure
from vrgame.maths.vector import add
from vrgame.modes.bindings import Context
from vrgame.modes.coach import REMINDED, REMINDER
from vrgame.modes.controls.devices import CONTROLLERS, KEYBOARD
from vrgame.modes.controls.layouts import Layouts
from vrgame.present.gait import space_of
from vrgame.ui.quads import as_table

SITE = sites_on(SOL, MARS)[0]
SCAN_AND_GO = level(
    'kind = "expedition"',
    '[player]\nship = "wayfarer"',
    '[[objective]]\nname = "first"\nscan = "earth"',
    '[[objective]]\nscan = "mars"\nwhen = { completed = "first" }',
)


def over_the_berth(altitude, player=""):
    latitude, longitude = map(math.degrees, SITE.berth)
    return level(
        'kind = "expedition"',
        f'[place]\nbody = "mars"\naltitude = {altitude}',
        f"latitude = {latitude}\nlongitude = {longitude}",
        f'[player]\nship = "wayfarer"\n{player}',
        '[[objective]]\nname = "site"\nvisit = "mars"',
        '[[objective]]\nboard = true\nwhen = { completed = "site" }',
    )


def told(player, seconds=0.4):
    player.wait(seconds, rate=5)
    return " ".join(Print(holograms(player)).lines)


def arrows(player):
    quads = as_table(holograms(player))
    places = quads[quads["figure"] == Figure.ARROW]["centre"]
    return ["right" if x > 0 else "left" for x in places[:, 0]]


def test_the_next_step_is_told_again_until_it_is_taken_and_a_walker_can_scan(play):
    player = stand(play(SCAN_AND_GO))
    player.wait(0.2, Button.S)
    assert "V scans this world" in told(player)
    assert "V scans this world" not in told(player, REMINDED + 1)
    assert "V scans this world" in told(player, REMINDER - REMINDED)
    player.press(Button.V)
    assert "M opens the map: your goal is at the top" in told(player, 5)
    player.press(Button.M)
    player.wait(0.1)
    player.press(Button.ENTER)
    assert "opens the map" not in told(player) and journey(player).navigation.engaged


def test_a_walker_is_led_down_the_ramp_to_the_site_and_back_to_the_ramp(play):
    player = play(over_the_berth(0, "landed = true"))
    assert "F to stand up and go outside" in told(player)
    run(stand(player), *DECK.way_out[1:-1])
    assert "R lowers the ramp" in told(player)
    player.press(Button.R)
    assert "Walk down the ramp" in told(player, 5)
    run(player, DECK.way_out[-1], BEYOND_RAMP)
    assert "Walk to the mark" in told(player)

    latest = player.latest
    site = (latest.sky.level_from_body @ SITE.body_from_site).position
    site = space_of(latest.ships, latest.player.ship).inverse().apply(site)
    x, y, z = seen(player).position
    look_at(player, (x + site[2] - z, y, z - site[0] + x))
    assert arrows(player) == ["right"]
    look_at(player, site)
    assert arrows(player) == []

    side = math.copysign(18.0, site[0])
    run(player, (side, 0, feet(player)[2]))
    for _ in range(100):
        if not journey(player).discovery.sites:
            look_at(player, site)
            player.wait(0.4, Button.W, Button.SHIFT, rate=5)
    look_at(player, DECK.way_out[-1])
    words = told(player)
    assert "Go back aboard your ship" in words and "Ramp" in words


def test_one_who_stands_against_the_seat_and_looks_out_can_sit_down(play):
    player = stand(play(SCAN_AND_GO))
    player.wait(1, Button.W, rate=10)
    look_at(player, (0.0, seen(player).position[1], -100.0))
    player.press(Button.E)
    assert journey(player).walker is None


def test_at_the_table_s_edge_no_hint_crosses_the_globe_and_the_whole_map_is_in_view(play):
    player = stand(play(SCAN_AND_GO))
    run(player, DECK.way_out[1])
    assert "scans this world" in told(player)
    look_at(player, add(DECK.table, (0.0, 0.54, 0.0)))
    player.wait(1, Button.W, rate=10)
    look_at(player, add(DECK.table, (0.0, 0.54, 0.0)))
    assert "scans this world" not in told(player)
    player.press(Button.M)
    assert "THE SOLAR SYSTEM" in told(player)
    x, _, z = as_table(holograms(player))["centre"].T
    assert abs(x / z).max() < math.tan(math.radians(42))


@pytest.mark.parametrize(("key", "remedy"), [(Button.UP, "NOSE DOWN"), (Button.DOWN, "NOSE UP")])
def test_a_pilot_who_hovers_askew_is_told_how_to_level_off_and_come_down(play, key, remedy):
    player = play(over_the_berth(200))
    player.press(Button.G)
    words = told(player, 2.4)
    assert "STEADY" in words and "Sink and rise with" in words
    player.wait(1, key, rate=10)
    assert remedy in Print(holograms(player)).lines


def test_on_foot_the_seat_s_actions_take_no_control_of_the_walker_s_and_no_chord():
    def borrowed(make):
        live = Layouts().live(make, Context.FOOT)
        return [name for name in ("scan", "ramp") if live[name].routes]

    assert borrowed(KEYBOARD) == ["scan", "ramp"]
    assert borrowed(CONTROLLERS) == borrowed(Make(Kind.GAMEPAD, "")) == []
