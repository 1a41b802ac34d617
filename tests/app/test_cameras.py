"""A flat screen's views from outside the ship."""

import math

import numpy as np
import pytest

from tests.app.rig import group, level
from vrgame.content.camera import Camera
from vrgame.content.settings import load_settings
from vrgame.frame.input import Button
from vrgame.frame.scene import Style
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.maths.vector import FORWARD, angle_between, length, sub, vec
from vrgame.present.outside import seen_from_outside
from vrgame.ui.situation import Aim

EMPTY = level()


def has_cabin(scene):
    return (scene.instances["style"] == Style.CABIN).any()


def camera_and_seat(player):
    sortie = player.game.sortie
    return sortie.piloting.vantage.shown(
        sortie.moment
    ).level_from_seat, sortie.moment.level_from_seat


def test_a_key_goes_round_the_cameras_and_the_choice_is_kept(play, scenes):
    player, seen = play(EMPTY), []
    for _ in Camera:
        player.press(Button.B)
        seen.append((load_settings().graphics.camera, has_cabin(scenes[-1])))
    assert seen == [(Camera.BEHIND, False), (Camera.CHASE, False), (Camera.COCKPIT, True)]
    player.press(Button.F11)
    assert load_settings().graphics.full_screen


def test_a_tracked_head_stays_in_the_seat(play, scenes):
    head = Pose((0.1, 0, 0), from_degrees((0, 40, 0)))
    player = play(EMPTY, "graphics.camera=chase")
    player.wait(0.2, tracked=True, head=head)
    assert has_cabin(scenes[-1]) and len(set(camera_and_seat(player))) == 1


@pytest.mark.parametrize(("camera", "least", "most"), [("behind", 0, 0.01), ("chase", 5, 14.01)])
def test_only_the_chase_camera_lags_a_turn_and_none_jumps_in_a_rebase(
    play, scenes, camera, least, most
):
    player, lags = play(EMPTY, f"graphics.camera={camera}", "space.chunk_size=20"), []
    for _ in range(150):
        player.wait(0, Button.LEFT, Button.W, rate=90)
        lags.append(math.degrees(angle_between(*(p.forward for p in camera_and_seat(player)))))
    assert least <= max(lags) <= most
    places = np.array([np.add(s.origin, s.local_from_seat.position) for s in scenes[-100:]])
    assert player.game.sortie.session.tally.origin.rebases > 1
    assert np.linalg.norm(np.diff(places, 2, axis=0), axis=1).max() < 0.1
    player.wait(2.5, rate=20)
    assert angle_between(*(pose.forward for pose in camera_and_seat(player))) < 0.01


def test_looking_round_swings_the_camera_about_the_ship(play, scenes):
    player = play(EMPTY, "graphics.camera=behind")
    resting = scenes[-1].views
    player.wait(0, head=Pose(orientation=from_degrees((-6, 90, 0))))
    camera, seat = camera_and_seat(player)
    assert camera.position[0] > seat.position[0] + 10 and camera.forward[0] < -0.99
    assert scenes[-1].views == resting


def test_the_camera_stops_short_of_a_hull(play):
    player = play(
        level(group("rock", "asteroid-large", "neutral", (0, 0, 150))), "graphics.camera=behind"
    )
    distances = []
    for _ in range(80):
        player.wait(0, Button.S, rate=20)
        camera, seat = camera_and_seat(player)
        distances.append(length(sub(camera.position, seat.position)))
    assert min(distances) < 0.6 * distances[0]


def test_from_outside_the_crosshair_lies_on_what_the_guns_point_at(play):
    player = play(
        level(group("mark", "freighter", "neutral", (0, 0, -200))), "graphics.camera=chase"
    )
    player.press(Button.T)
    sortie = player.game.sortie
    now = sortie.presenter.surveyor.survey(sortie.shown, Pose(), Aim())
    seen = seen_from_outside(now, Pose(vec(player.ship("position")))).aim.direction
    assert angle_between(FORWARD, now.quarry.place) > math.radians(1)
    assert angle_between(seen, now.quarry.place) < math.radians(0.2)
