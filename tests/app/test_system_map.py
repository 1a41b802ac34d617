"""The system map, through the whole game."""

import math

import pytest

from tests.app.charts import (
    EARTH,
    MARS,
    MOON,
    POINTERS,
    SATURN,
    SOL,
    VOYAGE,
    by_mouse,
    chart_of,
    discover,
    holograms,
    voyage,
)
from tests.app.ruler import Print, target_faults, text_faults
from tests.app.walkers import aimed, feet, journey, operate, stand
from vrgame.content.ephemeris import STAR, between
from vrgame.content.sites import sites_on
from vrgame.frame.commands import Destination, Device, Errand
from vrgame.frame.input import Button
from vrgame.frame.scene import Figure
from vrgame.maths.vector import ZERO, angle_between, length, sub
from vrgame.ui.charts.places import Place
from vrgame.ui.quads import as_table


def opened(player):
    player.press(Button.M)
    player.wait(0.1)
    assert chart_of(player).attended
    return chart_of(player)


def token(chart, place):
    return next(each.point for each in chart.orrery.tokens if each.place == place)


def click(player, *labels):
    for label in labels:
        by_mouse(player, chart_of(player).menu.place_of(label))


def bound_for(player):
    player.wait(0.05)
    navigation = journey(player).navigation
    return navigation.destination if navigation.engaged else None


@pytest.mark.parametrize("point", POINTERS)
def test_each_pointer_picks_a_planet_on_the_orrery_then_a_moon_and_lands_there(play, point):
    chart = opened(player := play(VOYAGE))
    point(player, token(chart, Place(SATURN)))
    assert chart.menu.page.title == "Saturn"
    for label in ("Titan", "Land"):
        point(player, chart.menu.place_of(label))
    assert bound_for(player) == Destination(SOL.names.index("titan"), Errand.LAND)
    assert not chart.attended


@pytest.mark.parametrize(
    ("down", "right", "accept"),
    [
        (Button.S, Button.D, Button.ENTER),
        (Button.PAD_DOWN, Button.PAD_RIGHT, Button.PAD_ACCEPT),
    ],
)
def test_keys_and_gamepads_move_a_focus_and_not_the_ship(play, down, right, accept):
    chart = opened(player := play(VOYAGE))
    for button in (down, down, down, down, accept, right):
        player.press(button)
    assert (chart.menu.page.title, chart.menu.focused.label) == ("Saturn", "Rings")
    assert length(player.ship("velocity")) < 1e-6
    player.press(accept)
    assert bound_for(player) == Destination(SATURN, Errand.RINGS)


def test_the_objective_is_one_click_from_the_open_map_and_a_click_that_closes_it_fires_no_gun(play):
    opened(player := play(VOYAGE))
    assert not player.frontend.feedback[-1].capture_mouse
    player.press(Button.ENTER)
    assert bound_for(player) == Destination(MARS, Errand.LAND)
    chart = opened(player)
    player.wait(0.2, Button.MOUSE_LEFT, mouse_ray=aimed(ZERO, chart.menu.place_of("Close")))
    assert player.frontend.feedback[-1].capture_mouse
    assert not player.game.sortie.piloting.seat.levers.fire
    player.wait(0.05)
    player.wait(0.05, Button.MOUSE_LEFT)
    assert player.game.sortie.piloting.seat.levers.fire


def test_an_objective_to_scan_a_world_in_range_is_offered_as_the_scan(play):
    player = play(voyage('[[objective]]\nscan = "earth"'))
    opened(player)
    click(player, "Scan")
    assert journey(player).discovery.scan is not None


def test_the_world_runs_on_and_escape_closes_the_map_before_it_pauses(play):
    chart = opened(player := play(VOYAGE))
    tick = player.latest.tick
    player.wait(0.1)
    player.press(Button.ESCAPE)
    assert (chart.attended, player.title) == (False, None)
    assert player.latest.tick > tick + 5


def test_sites_are_offered_once_their_world_is_scanned_and_the_carrier_at_its_own(play):
    chart = opened(player := play(VOYAGE))
    click(player, "Earth", "Moon")
    with pytest.raises(KeyError):
        chart.menu.place_of("Apollo 11")
    discover(player, MOON)
    player.wait(0.3)
    click(player, "Apollo 11", "Land")
    apollo = next(site for site in sites_on(SOL, MOON) if site.find.title == "Apollo 11")
    assert bound_for(player) == Destination(MOON, Errand.LAND, apollo.berth)
    opened(player)
    click(player, "Earth", "Carrier", "Dock")
    assert bound_for(player) == Destination(EARTH, Errand.DOCK)


def test_the_orrery_keeps_true_directions_and_draws_only_found_worlds_as_globes(play):
    discover(player := play(VOYAGE), MARS, SATURN)
    chart, date = opened(player), player.latest.sky.date
    sun = token(chart, Place(STAR))
    for one, other in ((EARTH, MARS), (EARTH, SATURN), (MARS, SATURN)):
        shown = (sub(token(chart, Place(body)), sun) for body in (one, other))
        true = (between(SOL.table, STAR, body, date) for body in (one, other))
        assert angle_between(*shown) == pytest.approx(angle_between(*true), abs=1e-4)
    reaches = [math.dist(token(chart, Place(body)), sun) for body in (EARTH, MARS, SATURN)]
    assert reaches == sorted(reaches)
    quads = as_table(holograms(player))
    assert sorted(quads["form"][quads["figure"] == Figure.GLOBE, 0]) == [MARS, SATURN]
    assert {"You", "Earth", "Mars", "Pluto"} <= set(Print(quads.tobytes()).lines)


def test_on_foot_it_hangs_where_it_was_opened_and_closes_on_sitting_down(play):
    chart = opened(player := stand(play(VOYAGE)))
    before = chart.anchor
    player.press(Button.ENTER)
    assert bound_for(player) == Destination(MARS, Errand.LAND)
    opened(player)
    assert math.dist(chart.anchor.pose.position, before.pose.position) < 0.05
    place = feet(player)
    player.wait(0.3, Button.S)
    assert math.dist(feet(player), place) < 0.01
    operate(player, Device.SEAT)
    player.wait(1.2, rate=20)
    assert not chart.attended


@pytest.mark.parametrize(("code", "size"), [("en", 1.0), ("ru", 1.2)])
def test_every_page_can_be_read_and_pointed_at(play, code, size):
    player = play(VOYAGE, f"interface.language={code}", f"interface.text_size={size}")
    discover(player, *range(len(SOL.bodies)))
    chart, faults = opened(player), set()
    sites = [Place(body, site.key) for body in (MOON, MARS) for site in sites_on(SOL, body)]
    for place in (None, *map(Place, range(len(SOL.bodies))), *sites, Place(EARTH, carrier=True)):
        chart.pages.choose(place)
        chart._show()
        faults.update(text_faults(holograms(player)), target_faults(chart.menu.layout))
    assert not faults, "\n".join(sorted(faults))
