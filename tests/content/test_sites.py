"""Sites, their files, and the objectives that name places."""

import math

import numpy as np
import pytest

from vrgame import folders
from vrgame.app.check import check
from vrgame.content import reading
from vrgame.content.level import Level
from vrgame.content.library import look_again
from vrgame.content.sites import BERTH, sites_on
from vrgame.content.system import load_system
from vrgame.content.terrain.cover import cover
from vrgame.content.terrain.relief import FOOTSTEP, clearance, height, relief_of
from vrgame.content.terrain.soundings import FAIR_SLOPE, sound
from vrgame.errors import BadInputError
from vrgame.maths.globe import direction_of
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import UP, angle_between, unit

SOL = load_system("sol")
NINE = "[[site]]\n".join(
    f'title = "{n}"\n' * bool(n) + 'log = "Hi"\nbody = "io"\n' for n in range(9)
)


def generated(seed):
    (path := folders.home() / "mods" / "far" / "systems" / "far.toml").parent.mkdir(parents=True)
    path.write_text(f'format = 1\ntitle = "Far"\nseed = {seed}')
    look_again()
    return load_system("far")


def every_site(system):
    return [site for body in range(len(system.bodies)) for site in sites_on(system, body)]


def test_every_solid_world_has_a_log_of_its_own_and_a_part():
    for body, name in enumerate(SOL.names):
        finds = [site.find for site in sites_on(SOL, body)]
        assert any(find.body == name and find.log for find in finds) == SOL.bodies[body].solid
        assert any(find.part for find in finds) == SOL.bodies[body].solid


@pytest.mark.parametrize("seed", [None, 7])
def test_every_site_stands_on_dry_gentle_ground_with_a_berth_beside_it(seed, home):
    system = SOL if seed is None else generated(seed)
    assert {site.body for site in every_site(system)} == set(np.flatnonzero(system.table["solid"]))
    for site in every_site(system):
        relief, pose = relief_of(system, site.body), site.body_from_site
        up, berth = unit(pose.position), direction_of(*site.berth)
        assert abs(clearance(relief, pose.position)) < 0.01
        assert angle_between(rotate(pose.orientation, UP), up) < math.radians(10)
        assert math.dist(up, berth) * relief.radius == pytest.approx(BERTH, abs=0.1)
        for spot in (up, berth):
            assert cover(relief, spot, height(relief, spot, FOOTSTEP), 0.0, FOOTSTEP).wet < 0.1


def test_real_landers_are_within_ten_kilometres_of_their_real_places():
    landers = [site for site in every_site(SOL) if site.find.at]
    assert len(landers) >= 6
    for site in landers:
        true = direction_of(*map(math.radians, site.find.at))
        apart = math.dist(unit(site.body_from_site.position), true)
        assert apart * SOL.bodies[site.body].radius < 10_000


@pytest.mark.parametrize(
    ("site", "fault"),
    [
        ('part = "cog"', "site[1].part: unknown part 'cog'"),
        ("", "give a 'log' or a 'part'"),
        ('log = "Hi"\n[[site]]\ntitle = "A"\nlog = "Bye"', "'A' is given twice"),
        ('log = "Hello"\nbody = "saturn"', "'saturn' has no ground"),
        (NINE, "at most 8 sites"),
        ('log = "Hello"\nat = [0, 0]', "'at' needs a 'body'"),
        ('log = "Hello"\nbody = "marz"', "did you mean 'mars'"),
    ],
)
def test_a_faulty_site_is_reported(tmp_path, site, fault):
    (path := tmp_path / "sites" / "hut.toml").parent.mkdir()
    path.write_text(f'format = 1\ntitle = "Hut"\nmodel = "dish"\n[[site]]\ntitle = "A"\n{site}')
    with pytest.raises(BadInputError) as error:
        check(path)
    assert fault in str(error.value)


@pytest.mark.parametrize(
    ("kind", "task", "fault"),
    [
        ("mission", 'scan = "mars"', "'scan' needs kind = \"expedition\""),
        ("expedition", 'scan = "marz"', "did you mean 'mars'"),
        ("expedition", 'land = "saturn"', "'saturn' has no ground"),
        ("expedition", 'rings = "mars"', "'mars' has no rings"),
        ("expedition", "board = false", "'board' can only be true"),
        ("expedition", 'dock = "tug"', "a 'freighter' has no hangar"),
    ],
)
def test_an_objective_that_cannot_be_done_is_refused(kind, task, fault):
    text = f'format = 1\ntitle = "T"\nkind = "{kind}"\n'
    text += f'[[group]]\nname = "tug"\nship = "freighter"\n[[objective]]\n{task}'
    with pytest.raises(BadInputError) as error:
        reading.parse(text, Level, "mine")
    assert fault in str(error.value)


def test_the_autopilot_will_land_on_every_berth():
    for site in every_site(SOL):
        assert sound(relief_of(SOL, site.body), direction_of(*site.berth))[1] < 1.25 * FAIR_SLOPE
