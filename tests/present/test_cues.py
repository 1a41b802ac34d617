"""Which of the library's effects the game sets off, and when."""

import numpy as np
import pytest

from tests.present.theatre import Theatre
from vrgame.content.fields import Shelf, Side
from vrgame.content.level import load_level
from vrgame.content.level_sections import Showing
from vrgame.content.library import files_on
from vrgame.content.look import load_look
from vrgame.frame.snapshot import NOBODY, Happening
from vrgame.maths.pose import Pose
from vrgame.maths.vector import ZERO
from vrgame.present.effects.cues import CUES, Cue
from vrgame.ui.instruments.signs import draw_signs
from vrgame.ui.palette import Palette


@pytest.fixture
def theatre():
    return Theatre()


def cued(theatre):
    return set(theatre.emitted(*Cue)["effect"])


def as_player(theatre, **fields):
    ship = theatre.ship("fighter", ZERO, **fields)
    theatre.player = int(ship["handle"])
    return ship


@pytest.mark.parametrize(
    ("name", "what", "fields", "cues"),
    [
        ("raider", Happening.SHOT, {"size": 7}, {Cue.MUZZLE}),
        ("cruiser", Happening.SHOT, {"size": 110}, {Cue.MUZZLE_HEAVY}),
        ("raider", Happening.SHIELD_HIT, {"size": 7}, {Cue.SHIELD}),
        ("frigate", Happening.HULL_HIT, {"size": 7}, {Cue.IMPACT_METAL}),
        ("asteroid-medium", Happening.COLLISION, {}, {Cue.CRASH, Cue.IMPACT_ROCK}),
        ("asteroid-medium", Happening.DEATH, {}, {Cue.RUBBLE}),
        ("raider", Happening.DEATH, {"size": 7}, {Cue.EXPLOSION_MEDIUM, Cue.FIRE}),
        ("cruiser", Happening.DEATH, {}, {Cue.EXPLOSION_LARGE, Cue.BREAK_UP}),
        ("raider", Happening.BURST, {"size": 16, "part": 1}, {Cue.FLAK}),
        (
            "raider",
            Happening.BURST,
            {"size": 9, "part": NOBODY},
            {Cue.WARHEAD, Cue.EXPLOSION_SMALL},
        ),
        ("raider", Happening.LAUNCH, {"size": 0}, {Cue.LAUNCH}),
        ("raider", Happening.ARRIVAL, {}, {Cue.WARP_IN}),
        ("raider", Happening.DEPARTURE, {}, {Cue.WARP_OUT}),
    ],
)
def test_each_event_sets_off_its_own_effects(theatre, name, what, fields, cues):
    theatre.happen(what, theatre.ship(name, (0, 0, -400)), **fields)
    theatre.run(0.1)
    assert cued(theatre) >= cues and not cued(theatre) - cues - {Cue.EXPLOSION_MEDIUM}


def test_a_hit_by_the_seat_is_on_glass_and_one_on_the_wing_is_on_metal(theatre):
    ship = theatre.ship("fighter", ZERO)
    kind = theatre.fleet.tables.kinds[ship["kind"]]
    seat = theatre.fleet.tables.mounts[kind["first_mount"] + kind["seat"]]["position"]
    for aside in (0.6, 4.0):
        theatre.happen(Happening.HULL_HIT, ship, size=7, position=np.add(seat, (aside, 0, 0)))
    theatre.run(0.1)
    assert theatre.emitted(*Cue)["effect"].tolist() == [Cue.IMPACT_GLASS, Cue.IMPACT_METAL]


def test_a_holed_ship_leaks_and_a_badly_hurt_one_burns_too_without_a_gap(theatre):
    ship, seen = theatre.ship("fighter", (0, 0, -100), velocity=(50, 0, 0)), []
    for _ in range(3):
        theatre.run(0.4)
        seen.append(cued(theatre))
        ship["hull"] *= 0.55
    assert seen == [set(), {Cue.LEAK}, {Cue.LEAK, Cue.FIRE}]
    leak = theatre.emitted(Cue.LEAK)
    assert np.diff(leak["start"]) == pytest.approx(leak["span"][1:], rel=1e-5)
    assert (leak["velocity"] == (50, 0, 0)).all()


def test_thrust_sheds_embers_and_raises_dust_only_from_a_rock_close_by(theatre):
    ship = as_player(theatre)
    near, _ = (theatre.ship("asteroid-medium", (x, 0, 0), side=Side.NEUTRAL) for x in (50, 400))
    theatre.run(0.4)
    assert not cued(theatre)
    ship["thrust"] = (1, 0, -1)
    theatre.run(0.4)
    assert cued(theatre) == {Cue.THRUSTER, Cue.THRUSTER_DUST}
    theatre.ship("fighter", (0, 0, -60), thrust=(1, 0, 0))
    theatre.run(0.4)
    assert Cue.JET in cued(theatre)
    places = theatre.emitted(Cue.THRUSTER_DUST)["position"]
    assert ((places[:, 0] > 0) & (places[:, 0] < near["position"][0])).all()


def test_meteors_burn_far_below():
    theatre = Theatre(altitude=400_000)
    theatre.run(8.0)
    heights = theatre.emitted(Cue.METEOR)["position"][:, 1] + 400_000
    assert len(heights) == 2 and ((heights > 70_000) & (heights < 120_000)).all()


def test_a_near_blast_shakes_the_cabin_more_than_a_far_one_and_only_as_it_goes_off():
    felt = []
    for metres in (60, 600):
        theatre = Theatre()
        as_player(theatre)
        theatre.happen(Happening.DEATH, theatre.ship("raider", (0, 0, -metres)))
        theatre.run(3.0)
        felt.append(max(theatre.tremors))
    assert 1 >= felt[0] > 0.3 and felt[1] < 0.02 and np.count_nonzero(theatre.tremors) == 2


def test_a_showing_repeats_a_burst_and_keeps_a_stream_running():
    showings = Showing("flak", (0, 0, -90), every=2.0), Showing("fire", ZERO, size=3.0, speed=10.0)
    theatre = Theatre(showings=showings)
    theatre.run(4.5)
    assert theatre.emitted(Cue.FLAK)["start"] == pytest.approx([0, 2, 4])
    fire = theatre.emitted(Cue.FIRE)
    assert fire["span"].sum() > 4.5 and -30 < fire["position"][:, 2].min() < -25


def test_the_gallery_labels_every_effect_and_the_game_uses_them_all():
    showings = load_level("gallery").level.showing
    assert {each.effect for each in showings} == set(files_on(Shelf.EFFECT)) == set(CUES)
    for each in showings:
        before = Pose(tuple(np.add(each.position, (0, 0, 10))))
        assert draw_signs([each], before, Palette.of(load_look()))
        assert not draw_signs([each], Pose((0, 0, -1e5)), Palette.of(load_look()))
