"""Sound in the whole game."""

import os
import subprocess
import sys
from contextlib import closing

import numpy as np

from tests.app.rig import group, level
from tests.sound.listening import bands, decibels
from vrgame.app.audio import Audio
from vrgame.app.bench.scenes import find_scene
from vrgame.app.display import Display
from vrgame.app.game import Game
from vrgame.app.plan import Pilot, Plan
from vrgame.app.session import Session
from vrgame.app.taping import listen
from vrgame.content.level import load_level
from vrgame.content.rules import Hearing
from vrgame.content.settings import Settings, Sound, load_settings
from vrgame.frame.input import Button
from vrgame.frame.snapshot import TICK_RATE, Happening
from vrgame.frontend.offscreen import Offscreen
from vrgame.sound.device import Loopback

EFFECTS_ALONE = {"engines": 0.0, "cabin": 0.0, "speech": 0.0, "music": 0.0}


def flown(loaded, seconds, mode, pilot=Pilot.IDLE, after=0.0, **volumes):
    """The mixer's output for each tick, and each tick's snapshot."""
    session = Session(loaded, Plan(pilot=pilot, seconds=after + seconds), 1000.0)
    for _ in range(round(after * TICK_RATE)):
        session.tick()
    ticks = [(each, session.latest) for each in listen(session, Sound(mode=mode, **volumes))]
    samples, snapshots = zip(*ticks, strict=True)
    return np.array(samples), snapshots


def test_a_near_explosion_is_loud_in_arcade_and_silent_in_vacuum():
    aces = group("aces", "fighter", "friendly", (300, 0, -600), "count = 8\nrotation = [0, 180, 0]")
    loaded = level(aces + "\nskill = 1", group("prey", "raider", "enemy", (300, 0, -300)))
    film, snapshots = flown(loaded, 3, Hearing.ARCADE, **EFFECTS_ALONE)
    (death,) = (n for n, now in enumerate(snapshots) if Happening.DEATH in now.events["what"])
    assert decibels(film[death : death + 30]) > -40
    assert np.abs(flown(loaded, 3, Hearing.REALISTIC, **EFFECTS_ALONE)[0]).max() < 1e-6


def test_hits_on_the_pilots_own_hull_are_thuds_in_vacuum():
    loaded = level(group("aces", "raider", "enemy", (0, 0, -600), "count = 4\nskill = 1"))
    film, real = (
        bands(flown(loaded, 4, mode, **EFFECTS_ALONE)[0].reshape(-1, 2), 120, 4000)
        for mode in (Hearing.ARCADE, Hearing.REALISTIC)
    )
    assert real[0] > max(film[0] - 8, -55)
    assert real[1] < film[1] - 35


def test_a_battle_of_two_thousand_ships_is_loud_and_never_reaches_the_limiter():
    loaded = find_scene("battle-2000").loaded
    heard, _ = flown(loaded, 5, Hearing.ARCADE, Pilot.AUTO, after=15, music=1.0)
    assert np.abs(heard).max() < 0.9
    assert decibels(heard) > -28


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
display = launch.Display(frontend, settings, launch.Audio())
print(launch._run(display, settings, launch.load_level("picket"), plan)["ticks"])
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
    player = play(level(), "sound.volume=0.88")
    monkeypatch.setattr(player.game, "sound_devices", lambda: ("Desk", "A headset's long name"))
    player.press(Button.ESCAPE)
    player.click("Options")
    player.click("Sound")
    player.press(Button.DOWN)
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
