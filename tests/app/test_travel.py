"""An expedition's instruments, its side panel and its sites, through the whole game."""

import math
from dataclasses import replace

import pytest
from msgspec import structs

from tests.app.charts import (
    EARTH,
    MARS,
    SATURN,
    SOL,
    VOYAGE,
    beside,
    chart_of,
    discover,
    holograms,
    voyage,
)
from tests.app.novice import RATE, Gazer, towards
from tests.app.rig import level
from tests.app.ruler import Print, target_faults, text_faults
from tests.app.walkers import journey, look_at, seen, stand
from vrgame.content.ephemeris import between
from vrgame.content.language import tr
from vrgame.content.sites import sites_on
from vrgame.frame.afoot import Hatches
from vrgame.frame.commands import Destination, Device, Errand, Operate, Plot
from vrgame.frame.discovery import News, Tidings
from vrgame.frame.input import Button
from vrgame.frame.journey import Journey
from vrgame.frame.landing import Landing
from vrgame.frame.navigation import Navigation, Regime, Stage
from vrgame.frame.scene import Figure
from vrgame.frame.speech import NO_CAPTIONS
from vrgame.maths.kernels import compiled_count
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing, rotate
from vrgame.maths.vector import add, angle_between, sub
from vrgame.modes.gaze.ship_page import SHIP as PANEL
from vrgame.modes.gaze.ship_page import ship_page
from vrgame.modes.gaze.wishes import Wishes
from vrgame.present.presenter import Overlay
from vrgame.sim.voyage.notices import OPEN
from vrgame.ui.page import Stepper
from vrgame.ui.quads import as_table
from vrgame.ui.quantities import LIGHT, length_text, speed_parts
from vrgame.ui.situation import Aim
from vrgame.ui.travel.travel_hud import TravelHud


def lines(player):
    return Print(holograms(player)).lines


def send(player, command):
    player.game.sortie.session.tick([command])
    player.wait(0.25, rate=RATE)


@pytest.mark.parametrize(
    ("metres", "text"),
    [(7.4, "7 m"), (999.7, "1.00 km"), (384_400e3, "384,000 km"), (1.496e11, "1.00 AU")],
)
def test_a_length_of_any_size_has_three_figures_at_most(metres, text):
    assert length_text(metres) == text


def test_a_speed_beyond_a_tenth_of_lights_is_a_multiple_of_it():
    assert (speed_parts(7660.0), speed_parts(250 * LIGHT)[0]) == (("7.66", "km/s"), "250")


def test_a_scan_shows_its_progress_and_then_what_it_found_and_nothing_compiles(play):
    player, kernels = play(VOYAGE), compiled_count()
    assert {"Ready to scan: Earth", "IN ORBIT", "NO COURSE", "km up"} <= set(lines(player))
    send(player, Operate(0, 0, Device.SCANNER))
    assert "Scanning: Earth" in lines(player)
    player.wait(4, rate=10)
    assert {"EARTH", "1 of 29 found · 3 sites"} <= set(lines(player))
    player.press(Button.M)
    player.wait(0.1)
    assert compiled_count() == kernels


def test_the_battle_s_instruments_come_only_with_an_enemy(play):
    assert not {"Power", "NO TARGET"} & set(lines(play(VOYAGE)))
    player = play(voyage(side="enemy", away=-3000))
    player.wait(0.3)
    assert "Power" in lines(player) and "NO COURSE" not in lines(player)


def test_the_destination_is_marked_where_it_is_or_has_an_arrow(play):
    player = play(voyage())
    send(player, Plot(0, 0, Destination(SATURN)))
    assert {"SATURN", "ORBIT"} <= set(lines(player))
    sortie = player.game.sortie
    sky, seat = sortie.moment.sky, sortie.moment.level_from_seat
    way = rotate(sky.level_from_stars, between(SOL.table, EARTH, SATURN, sky.date))

    def marks(gaze):
        """With the ship turned to face it, and the head to one side."""
        moment = structs.replace(sortie.moment, level_from_seat=Pose(seat.position, facing(way)))
        now = sortie.presenter.surveyor.survey(moment, Pose(orientation=facing(gaze)), Aim())
        return as_table(TravelHud(sortie.session.loaded.level).draw(now, "", NO_CAPTIONS))

    ahead, aside = marks(towards(0, 0)), marks(towards(60, 0))
    assert ahead[0]["figure"] == Figure.BOX
    assert angle_between(ahead[0]["centre"].tolist(), towards(0, 0)) < math.radians(0.01)
    assert "Saturn" in Print(ahead.tobytes()).lines
    assert aside[0]["figure"] == Figure.ARROW


def test_the_side_panel_has_every_device():
    wishes = Wishes()
    for widget in ship_page(Journey(), wishes).widgets:
        for way in (-1, 1) if isinstance(widget, Stepper) else ():
            widget.step(way)
        if not isinstance(widget, Stepper):
            widget.choose()
    assert {each for each in wishes.presses if isinstance(each, Device)} == set(Device)


def test_by_gaze_alone_a_pilot_sets_out_and_looking_round_does_not_take_the_ship_back(play):
    novice = Gazer(player := play(VOYAGE, "controls.gaze_flight=on"))
    novice.stare(towards(0, 0), 4.2)
    novice.use(PANEL, "Map")
    assert not target_faults(novice.panel(PANEL).layout)
    novice.select(chart_of(player).menu.place_of("Land"))
    novice.stare(towards(20, 5), 1)
    navigation = journey(player).navigation
    assert navigation.engaged and navigation.destination == Destination(MARS, Errand.LAND)


def test_a_site_stands_on_the_ground_and_its_log_hangs_by_it_once_walked_to(play):
    site = sites_on(SOL, MARS)[0]
    place = beside(site)
    player = play(level('kind = "expedition"', place, '[player]\nship = "fighter"\nlanded = true'))
    discover(player, MARS)
    player.wait(0.4, rate=RATE)
    assert f"Walk out to it: {site.find.title}" in " ".join(lines(player))
    sortie, at = (
        player.game.sortie,
        player.latest.sky.level_from_body.apply(site.body_from_site.position),
    )
    scene = sortie.presenter.scene(sortie.moment, player.frontend.begin_frame(), Overlay())
    assert math.dist(add(scene.instances[-1]["position"], scene.origin), at) < 0.01
    eye, lamp = (
        sortie.moment.level_from_seat.position,
        add(scene.sprites[-1]["position"], scene.origin),
    )
    assert angle_between(sub(lamp, eye), sub(at, eye)) < math.radians(12)
    x, _, z = sortie.moment.level_from_ship.inverse().apply(at)
    stand(player)
    for _ in range(20 * RATE):
        if journey(player).discovery.sites:
            break
        look_at(player, (x, seen(player).position[1], z), Button.W, Button.SHIFT)
    player.wait(0.1)
    assert site.find.log in " ".join(lines(player))


@pytest.mark.parametrize(("code", "size"), [("en", 1.0), ("ru", 1.2)])
def test_every_state_of_the_instruments_can_be_read(play, code, size):
    sortie = play(VOYAGE, f"interface.language={code}", f"interface.text_size={size}").game.sortie
    snapshot, faults = sortie.moment.snapshot, set()
    site = max(
        (s for b in range(29) for s in sites_on(SOL, b)), key=lambda s: len(tr(s.find.title))
    )
    bound = Destination(site.body, Errand.LAND, site.berth)
    full = Navigation(
        heat=0.88, rate=10_000, destination=bound, distance=8.88e8, seconds_left=888.0
    )
    states = [
        (Regime.WARP, Stage.IDLE, 8880 * LIGHT, 8.88e8, 0.0),
        (Regime.WARP, Stage.CRUISE, 28_800e3, 8.88e9, 0.0),
        (Regime.ENTRY, Stage.APPROACH, 18_800.0, 88_800.0, 0.5),
        (Regime.SURFACE, Stage.SETTLE, 288.0, 88.0, 0.5),
        (Regime.SURFACE, Stage.DEPART, 2.0, 8.0, 1.0),
        (Regime.SURFACE, Stage.IDLE, 2.0, 8.0, 0.0),
        (Regime.ORBIT, Stage.IDLE, 7_660.0, 4e5, 0.0),
    ]
    for (regime, stage, speed, altitude, gear), what in zip(states, Tidings, strict=True):
        navigation = structs.replace(
            full,
            regime=regime,
            stage=stage,
            engaged=stage is not Stage.IDLE,
            altitude=altitude,
            velocity=(0.0, -speed, 0.0),
            notice=OPEN,
        )
        news = News(
            0, what, site.key if what >= Tidings.LANDED_BY else SOL.names.index("enceladus")
        )
        found = structs.replace(snapshot.journey.discovery, news=news)
        told = Journey(navigation, Landing(gear), hatches=Hatches(ramp=1.0), discovery=found)
        moment = structs.replace(sortie.moment, snapshot=replace(snapshot, journey=told))
        now = sortie.presenter.surveyor.survey(moment, Pose(), Aim())
        faults.update(text_faults(TravelHud(VOYAGE.level).draw(now, "", NO_CAPTIONS)))
    assert not faults, "\n".join(sorted(faults))
