"""A saved expedition, opened after a mod or a release has changed the worlds."""

import math

import msgspec
import pytest

from tests.app.rig import level
from tests.replay.test_saves import decoded, opened
from tests.sim.arena import player
from tests.sim.outing import (
    feet_in_level,
    gap_under,
    go,
    journey,
    landing,
    operate,
    spot,
    step_outside,
    wait,
    walk,
    walker,
    way_out,
)
from vrgame.content.fields import Shelf
from vrgame.content.finds import part_titles
from vrgame.content.language import tr, use_language
from vrgame.content.library import find
from vrgame.content.sites import site_of, sites_on
from vrgame.frame.commands import Destination, Device, Plot
from vrgame.frame.snapshot import NOBODY
from vrgame.replay.saves import pack
from vrgame.sim.world import World

HUT = """format = 1
title = "Hut"
model = "site-beacon"
parts = { kettle = "Kettle" }
site = [{ title = "Tea", body = "moon", part = "kettle" }]
"""
FLOOD = """format = 1
level = -9000
sea = { deep = [0, 0, 0], shallow = [0, 0, 0], shore = [0, 0, 0] }
ground = [{ name = "mud", pale = [1, 1, 1], dark = [0, 0, 0] }]
"""


def on_the_moon(landed="true"):
    _, _, latitude, longitude = spot("moon")
    place = f'body = "moon"\naltitude = 30\nlatitude = {latitude}\nlongitude = {longitude}'
    ship = f'[player]\nship = "wayfarer"\nlanded = {landed}'
    loaded = level('kind = "expedition"', f"[place]\n{place}", ship, '[[objective]]\nscan = "moon"')
    return loaded, World(loaded.level, 0)


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Moves to a home with a mod in it."""

    def installed(**files):
        for name, text in files.items():
            path = tmp_path / "later/mods/mod" / f"{name.replace('_', '/')}.toml"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        monkeypatch.setenv("VRGAME_HOME", str(tmp_path / "later"))

    return installed


def by_name(world):
    system, now = world.expedition.navigator.system, journey(world)
    sites = [site_of(system, key) for key in now.discovery.sites]
    return (
        [system.names[body] for body in now.discovery.bodies],
        system.names[world.snapshot().sky.near],
        system.names[now.navigation.destination.body],
        [(site.find, site.body_from_site) for site in sites],
        {part: n for part, n in zip(part_titles(), now.discovery.parts, strict=True) if n},
    )


def test_what_was_found_is_kept_by_name_when_bodies_sites_and_parts_are_renumbered(install):
    loaded, world = on_the_moon()
    survey, system = world.expedition.survey, world.expedition.navigator.system
    wait(world, 4.5, operate(Device.SCANNER), Plot(0, 0, Destination(system.names.index("mars"))))
    for site in (*sites_on(system, 5)[::-1], sites_on(system, 4)[0]):
        survey._reach(site)
    before, save = by_name(world), decoded(pack(world, loaded, 0))
    assert before[:3] == (["moon"], "moon", "mars") and before[4]

    bodies = find(Shelf.SYSTEM, "sol").read_text().replace('"mars", ', "")
    install(sites_a=HUT, systems_sol=bodies.replace('"venus",', '"mars", "venus",'))
    later = opened(save)
    assert by_name(later) == before
    assert journey(later).discovery.sites != journey(world).discovery.sites
    wait(later, 1)
    assert landing(later).resting


def reshaped(install, metres):
    text = find(Shelf.BODY, "moon").read_text()
    radius = msgspec.toml.decode(text)["radius"]
    old = next(line for line in text.splitlines() if line.startswith("radius"))
    install(bodies_moon=text.replace(old, f"radius = {radius + metres}"))


@pytest.mark.parametrize("metres", [-300, 300])
def test_on_reshaped_ground_the_ship_and_the_walker_stand_and_the_ramp_leads_in(install, metres):
    loaded, world = on_the_moon()
    save = decoded(pack(step_outside(world), loaded, 0))
    reshaped(install, metres)
    later = opened(save)
    assert gap_under(later, feet_in_level(later)) == pytest.approx(0, abs=0.1)
    assert 2 < journey(later).navigation.altitude < 3
    wait(later, 3, walk())
    assert landing(later).resting and walker(later).aboard == NOBODY and walker(later).grounded
    assert math.dist(feet_in_level(later), player(later)["position"]) < 25
    assert go(later, way_out()[-2]) and walker(later).room != NOBODY


def test_a_ship_that_hovered_is_not_buried_by_ground_that_has_risen(install):
    loaded, world = on_the_moon(landed="false")
    save = decoded(pack(world, loaded, 0))
    reshaped(install, 300)
    wait(later := opened(save), 1)
    assert journey(later).navigation.altitude == pytest.approx(30, abs=1)


def test_an_objective_that_has_just_been_met_is_still_translated_after_loading():
    loaded, world = on_the_moon()
    wait(world, 4.5, operate(Device.SCANNER))
    use_language("ru")
    (before,), (after,) = (
        each.snapshot().goals for each in (world, opened(decoded(pack(world, loaded, 0))))
    )
    assert tr(after.text) == tr(before.text) != before.text


def test_where_there_is_now_a_sea_the_ship_hovers_with_its_pilot_aboard(install):
    loaded, world = on_the_moon()
    save = decoded(pack(step_outside(world), loaded, 0))
    install(surfaces_moon=FLOOD)
    wait(later := opened(save), 3)
    assert walker(later) is None and not landing(later).resting
    assert 2 < journey(later).navigation.altitude < 6 and not journey(later).hatches.ramp
