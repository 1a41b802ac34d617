"""Sound in the whole game."""

import os
import subprocess
import sys
from contextlib import closing

import numpy as np

from tests.app.rig import level
from vrgame.app.audio import Audio
from vrgame.app.display import Display
from vrgame.app.game import Game
from vrgame.app.plan import Pilot, Plan
from vrgame.app.session import Session
from vrgame.app.sortie import Sortie
from vrgame.content.level import load_level
from vrgame.content.settings import Settings, load_settings
from vrgame.frame.input import Button
from vrgame.frame.snapshot import TICK, TICK_RATE
from vrgame.frontend.offscreen import Offscreen
from vrgame.maths.pose import Pose
from vrgame.sound.device import Loopback


def session():
    return Session(load_level("first-contact"), Plan(pilot=Pilot.AUTO), 1000.0)


def thickest_seconds(count):
    """When the stretch of the mission with the most events begins."""
    flown, events = session(), []
    while not flown.decided and len(events) < 600 * TICK_RATE:
        flown.tick()
        events.append(len(flown.latest.events))
    return np.convolve(events, np.ones(count * TICK_RATE), "valid").argmax() * TICK


def test_the_missions_thickest_seconds_are_loud_and_peak_below_full_scale():
    sortie, mixer, heard = Sortie(session()), Loopback(), []
    sortie.skip_to(thickest_seconds(15))
    with closing(Audio(lambda _: mixer)) as audio:
        audio.open(headphones=True)
        audio.follow(sortie)
        for _ in range(15 * TICK_RATE):
            sortie.tick()
            audio.play(sortie.presenter.moment(0.5), None, Pose(), TICK)
            heard.append(mixer.render(TICK))
    seconds = np.reshape(heard, (15, -1))
    assert np.abs(seconds).max() < 0.99
    assert 20 * np.log10(seconds.std(axis=1).min()) > -40
    assert 20 * np.log10(seconds.std(axis=1).max()) > -28


def python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def test_with_no_device_the_game_plays_on_and_says_so_in_one_line(tmp_path):
    # ALSA with an empty configuration has no device, and complains at length.
    (tmp_path / "empty.conf").touch()
    played = python(
        """
from vrgame.app import launch
from vrgame.content.settings import Settings
from vrgame.frontend.offscreen import Offscreen

settings, plan = Settings(), launch.Plan(pilot=launch.Pilot.AUTO, seconds=0.3)
frontend = Offscreen(64, 64, False, settings.graphics, 10.0)
print(launch._run(frontend, settings, launch.load_level("picket"), plan, launch.Audio())["ticks"])
""",
        ALSOFT_DRIVERS="alsa",
        ALSA_CONFIG_PATH=str(tmp_path / "empty.conf"),
    )
    assert played.stdout == "18\n", played.stderr
    (said,) = (s for s in played.stderr.splitlines() if not s.startswith(("Flying", "Building")))
    assert said.startswith("Playing without sound: no sound device")


def test_run_shot_and_replay_do_not_import_the_mixer():
    imported = python(
        "import sys, vrgame.app.cli, vrgame.app.session, vrgame.app.pictures, vrgame.app.verify\n"
        "print(*sys.modules)"
    ).stdout.split()
    assert "vrgame.app.pictures" in imported
    assert not [name for name in imported if name.startswith(("vrgame.sound", "vrgame.app.audio"))]


def test_the_loop_sounds_in_flight_has_only_music_under_a_menu_and_obeys_the_volume():
    settings, mixer = Settings(), Loopback()
    frontend = Offscreen(32, 32, False, settings.graphics, 15.0)

    def loudest():
        """Once a fade and the cabin's reverberation have had time to end."""
        heard = []
        for _ in range(8):
            game.frame()
            heard.append(mixer.render(1 / 15))
        return np.abs(heard[-1]).max()

    with closing(Display(frontend, settings, Audio(lambda _: mixer))) as display:
        game = Game(display, settings, load_level("picket"), Plan(pilot=Pilot.AUTO))
        assert loudest() > 0.01
        game.open_main_menu()
        for _ in range(3):
            loudest()  # The hologram sounds as it opens.
        assert loudest() > 1e-4
        game.change("sound.music", 0.0)
        assert loudest() < 1e-6
        game.retry()
        assert loudest() > 0.01
        game.change("sound.volume", 0.0)
        assert loudest() < 1e-6


def test_the_sound_page_steps_volumes_both_ways_and_offers_each_device(play, monkeypatch):
    player = play(level(), "sound.volume=0.85")
    monkeypatch.setattr(player.game, "sound_devices", lambda: ("Desk", "A headset's long name"))
    player.press(Button.ESCAPE)
    player.click("Options")
    player.click("Sound")
    volumes = []
    for key in (Button.LEFT, Button.RIGHT, Button.RIGHT, Button.RIGHT):
        player.press(key)
        volumes.append(load_settings().sound.volume)
    assert volumes == [0.8, 0.9, 1.0, 1.0]
    devices = []
    for _ in range(3):
        player.click("Device")
        devices.append(load_settings().sound.device)
    assert devices == ["Desk", "A headset's long name", ""]
