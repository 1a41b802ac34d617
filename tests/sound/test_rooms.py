"""Reverberation, in the real mixer's output."""

import math

import numpy as np

from tests.sound.listening import (
    NOISE,
    TIME,
    bank,
    clip,
    cue,
    decibels,
    flight,
    hear,
    sharpest,
)
from vrgame.frame.sound import Room, Sound, Soundscape

CLAP = bank(OWN_GUN=clip(NOISE[:2400]), MENU_CLICK=clip(NOISE[:2400]))


def tail(room):
    """Seconds until a clap is 60 dB down."""
    heard = hear([flight(cue(Sound.OWN_GUN), room=room)] + [flight(room=room)] * 239, CLAP)
    levels = np.array([decibels(part) for part in np.split(heard, 400)])
    return np.flatnonzero(levels > levels.max() - 60)[-1] / 100 - 0.05


def test_each_room_rings_for_longer_than_a_smaller_one():
    assert tail(Room.OPEN) < 0.02
    assert 0.05 < tail(Room.CABIN) < 0.25
    assert 0.4 < tail(Room.BRIDGE) < 1.0
    assert tail(Room.HANGAR) > 1.8


def test_a_change_of_room_makes_no_click():
    hum = cue(Sound.ENGINE, holder=1)
    rooms = (Room.CABIN, Room.BRIDGE, Room.OPEN, Room.HANGAR, Room.CABIN, Room.OPEN, Room.HANGAR)
    frames = [flight(hum, room=room) for room in rooms * 3 for _ in range(23)]
    assert sharpest(hear(frames, bank(ENGINE=clip(np.sin(math.tau * 110 * TIME))))[9000:]) < 0.002


def test_a_menu_is_in_no_room():
    frames = [flight(room=Room.HANGAR), Soundscape(menu=Sound.MENU_CLICK)] + [Soundscape()] * 20
    heard = hear(frames, CLAP)
    assert decibels(heard[:4000]) > -40
    assert decibels(heard[6000:]) < -120
