"""How a yard's parts are laid out for drawing."""

import math
from dataclasses import replace

import numpy as np
import pytest

from tests.app.rig import group, level
from tests.present.yards import CATALOGUE, body, gauges, part, table, works
from vrgame.app.plan import Pilot, Plan
from vrgame.app.session import Session
from vrgame.app.sortie import Sortie
from vrgame.content.look import load_look
from vrgame.content.props import CABLE, workshop_models
from vrgame.content.settings import Settings
from vrgame.content.workshop.design import ATTACHMENT, LINK, MOST_PARTS
from vrgame.content.workshop.stock import Joint
from vrgame.frame.building import Ghosts, Mark, Markup
from vrgame.frame.input import FrameInput
from vrgame.frame.scene import Shape, Style
from vrgame.frame.snapshot import TICK
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, about, rotate
from vrgame.maths.vector import FORWARD, RIGHT, UP
from vrgame.present.constructions.layer import MOST_ROWS, Constructions
from vrgame.present.presenter import Overlay

MODELS = {name: index for index, name in enumerate(workshop_models())}


@pytest.fixture(scope="module")
def show():
    layer = Constructions(CATALOGUE, MODELS, load_look())
    return lambda yard, *more, **named: layer.placed(yard, Pose(), *more, **named)


def ends(row):
    """Of a model that is a metre long, on Y, and stretched whole."""
    half = np.array(rotate(row["orientation"], UP)) * row["ratio"][1] / 2
    return row["position"] - half, row["position"] + half


@pytest.mark.parametrize("rpm", [60, 1000, 2500])
@pytest.mark.parametrize("edited", [False, True])
def test_a_part_keeps_to_its_circle_between_ticks_at_any_speed(show, rpm, edited):
    rate = rpm * math.tau / 60
    first, second = (body(orientation=about(UP, rate * t), spin=(0, rate, 0)) for t in (0, TICK))
    before = works(part("block", RIGHT), body_of=[0], bodies=first)
    after = replace(before, bodies=second)
    before = replace(before, design=replace(before.design)) if edited else before
    for share in (0.0, 0.3, 0.8, 1.0):
        (row,) = show(after, before=before, lag=(1 - share) * TICK).built
        assert row["position"] == pytest.approx(rotate(about(UP, rate * share * TICK), RIGHT))


def test_a_body_that_was_stopped_in_a_tick_is_shown_without_a_jump(show):
    falling = body(position=(0, 0.1, 0), centre=(0, 0.1, 0), velocity=(0, -6, 0))
    before = works(part("block"), body_of=[0], bodies=falling)
    after = replace(before, bodies=body())
    heights = [
        show(after, before=before, lag=t * TICK).built["position"][0, 1] for t in (1, 0.5, 0)
    ]
    assert heights[0] == pytest.approx(0.1) and heights[0] > heights[1] > heights[2] == 0


def test_the_last_mark_wins_and_what_is_hidden_neither_shows_nor_shines(show):
    yard = works(part("block"), part("block"), part("lamp"), gauges=gauges((2, 1, 0, 0)))
    marks = (Mark.ELIGIBLE, np.arange(3)), (Mark.POINTED, 1), (Mark.HIDDEN, 2), (Mark.PIVOT, -1)
    shown = show(yard, Markup(marks))
    assert shown.built["mark"].tolist() == [Mark.ELIGIBLE, Mark.POINTED] and not len(shown.lights)
    assert not show(yard).built["mark"].any()


def test_ghosts_follow_their_pose_and_too_many_are_left_out(show):
    ghosts = Ghosts(table(part("lamp", UP)), Mark.REFUSED, Pose(RIGHT))
    (row,) = show(works(), Markup(ghosts=(ghosts,))).built
    assert row["position"].tolist() == [1, 1, 0]
    assert (row["style"], row["mark"]) == (Style.MINIATURE, Mark.REFUSED)
    crowd = Ghosts(np.repeat(part("piston"), MOST_PARTS + 1))
    assert MOST_ROWS - 2 <= len(show(works(), Markup(ghosts=(crowd,) * 4)).built) <= MOST_ROWS


def test_a_lamp_shines_ahead_with_its_brightness_and_its_paint(show):
    lamp = part("lamp", paint=(0, 0, 200, 255), settings=(12, 0, 0, 0))
    (light,) = show(works(lamp, gauges=gauges((0, 0.5, 0, 0)))).lights
    assert light["colour"] == pytest.approx((0, 0, 6)) and tuple(light["direction"]) == FORWARD
    unpowered = gauges((0, 1, 0, 0))
    unpowered["powered"] = 0
    assert not len(show(works(lamp, gauges=unpowered)).lights)


def test_a_plume_grows_aft_with_the_throttle_and_a_gun_flashes_once_a_shot(show):
    def plumes(name, signal, rate=0, clock=0.0):
        sprites = show(works(part(name), gauges=gauges((0, signal, rate, 0))), clock=clock).sprites
        return sprites[sprites["shape"] == Shape.PLUME]["stretch"][:, 2].tolist()

    assert not plumes("thruster", 0) and 0 < plumes("thruster", 0.3)[0] < plumes("thruster", 1)[0]
    flashes = [len(plumes("gun", 1, 4, 0.995 + frame / 100)) for frame in range(100)]
    assert np.count_nonzero(np.diff(flashes) > 0) == 4


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_pistons_rod_is_drawn_out_as_far_as_it_has_pushed(show, order):
    joint = np.zeros(1, ATTACHMENT)
    joint[0] = 1, Joint.LINEAR, 0, order, 0.0, IDENTITY
    parts = part("piston"), part("axle")

    def ratio(travel):
        yard = works(*parts, body_of=[-1, 0], bodies=body(position=(0, travel, 0)), joined=[joint])
        return show(yard).built["ratio"][1, 1]

    assert (
        ratio(0) == 1 and ratio(0.4) - 1 == pytest.approx(2 * (ratio(0.2) - 1)) and ratio(0.2) > 1
    )


def test_a_lever_leans_ahead_and_a_wheel_turns_right_with_the_signal(show):
    def top(name, signal):
        moving = show(works(part(name), gauges=gauges((0, signal, 0, 0)))).built[1]
        return rotate(moving["orientation"], UP)

    assert top("lever", 1)[2] < -0.2 < 0.2 < top("lever", -1)[2]
    assert top("steering-wheel", 0.3)[0] > 0.1


def test_a_cable_runs_from_its_drums_rim_at_a_tangent_to_its_hook(show):
    drum, hook = part("drum", (0, 3, 0), about(RIGHT, math.pi / 2)), part("hook", (0.5, 1, 0))
    joined = np.zeros(0, ATTACHMENT), np.array([(1, 0, 1)], LINK)
    cable = show(works(drum, hook, joined=joined)).built[-1]
    end, start = sorted(ends(cable), key=lambda point: point[1])
    assert cable["model"] == MODELS[CABLE] and end == pytest.approx((0.5, 1, 0), abs=1e-5)
    spoke = start - (0, 3, 0)
    assert np.linalg.norm(spoke) == pytest.approx(drum["size"][0, 0] / 2, abs=1e-5)
    assert spoke @ (end - start) == pytest.approx(0, abs=1e-5)


_BUILT = '[[construction]]\nblueprint = "winch"\nposition = [20, 0]'
_ON_THE_MOON = '[place]\nbody = "moon"\naltitude = 0\n[player]\nship = "wayfarer"\nlanded = true'
_IN_A_HANGAR = '[player]\nship = "fighter"\nhangar = "home"\nposition = [0, 0, -156]'


@pytest.mark.parametrize("aboard", [False, True], ids=["on the ground", "in a moving carrier"])
def test_parts_hold_still_for_one_who_stands_by_them(aboard):
    start = _IN_A_HANGAR + "\nstand = [0, 4]" if aboard else _ON_THE_MOON + "\nstand = [24, 4]"
    carrier = [group("home", "carrier", "friendly", (0, 0, 0))] * aboard
    loaded = level('kind = "workshop"', start, _BUILT, *carrier)
    sortie, seen = Sortie(Session(loaded, Plan(pilot=Pilot.IDLE), 500)), []
    sortie.skip_to(0.5)
    for tick in range(8):
        if aboard:
            ships = sortie.session.world.state.ships
            ships["velocity"][1], ships["spin"][1] = (40, 0, -60), (0, 0.02, 0.01)
        sortie.tick()
        for share in (0.2, 0.9) * (tick > 1):
            sortie.moment = sortie.presenter.moment(share)
            frame = sortie.view(FrameInput(time=0.0, views=()), Settings().graphics.camera, True)
            scene = sortie.presenter.scene(sortie.shown, frame, Overlay())
            seen.append(scene.local_from_seat.inverse().apply(scene.built["position"][-1].tolist()))
    assert np.ptp(seen, axis=0).max() < 2e-4
