import zlib

import msgspec
import numpy as np
import pytest

from vrgame.content.level import load_level
from vrgame.errors import BadInputError
from vrgame.frame.commands import Aid, Configure, Fly, Toggle
from vrgame.replay import parcel, tape
from vrgame.replay.playback import DivergedError, replay
from vrgame.replay.recording import Recorder
from vrgame.sim.autopilot import Autopilot
from vrgame.sim.world import World

HEAD = tape.RECORDING.mark + bytes([tape.RECORDING.version])


def record(path, ticks, level="picket", seed=3, extra=()):
    loaded = load_level(level)
    world, recorder = World(loaded.level, seed), Recorder(path, loaded, seed)
    pilot = Autopilot(world)
    for tick in range(ticks):
        commands = [*pilot.commands(), *(extra if tick == 30 else ())]
        world.step(commands)
        recorder.add(world, commands)
    recorder.close(world)
    return world


@pytest.mark.parametrize("ticks", [0, 60, 3001])
def test_a_recording_replays_to_the_same_hash(tmp_path, ticks):
    extra = (Configure(0, 30, False, 0.4, False), Toggle(0, 30, Aid.HOLD_THROTTLE))
    world = record(tmp_path / "a.rec", ticks, "first-contact", -(2**70), extra)
    seen = []
    again = replay(tmp_path / "a.rec", lambda snapshot: seen.append(snapshot.tick))
    assert again.state_hash() == world.state_hash()
    assert seen == list(range(1, ticks + 1))
    assert (tmp_path / "a.rec").stat().st_size < 4000 + 20 * ticks


def test_a_recording_needs_no_level_file_and_takes_numpys_numbers(tmp_path):
    level = tmp_path / "mine.toml"
    level.write_text(load_level("picket").text)
    numbers = Fly(0, 30, tuple(np.float32([0.1, 0.2, -0.3])), fire=np.True_)
    world = record(tmp_path / "a.rec", 90, str(level), extra=[numbers])
    level.unlink()
    assert replay(tmp_path / "a.rec").state_hash() == world.state_hash()


def test_a_replay_that_goes_another_way_names_the_tick(tmp_path):
    path = tmp_path / "a.rec"
    record(path, 300)
    recorded = tape.read_tape(path)
    reel = tape.RECORDING.decode(path, recorded.reels[2], tape.Reel)
    reel.steps[5].append(Fly(0, 125, move=(1.0, 0.0, 0.0)))
    recorded.reels[2] = msgspec.Raw(tape.encode(reel))
    tape.write_tape(path, recorded)
    with pytest.raises(DivergedError, match=r"a\.rec: .* tick 180 "):
        replay(path)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "not a recording"),
        (lambda data: b"format = 1\n" * 9, "not a recording"),
        (lambda data: tape.RECORDING.mark + b"\x09" + data[len(HEAD) :], "reads format 1, not 9"),
        (lambda data: data[:-20], "cut short"),
        (lambda data: data[:200] + bytes([data[200] ^ 4]) + data[201:], "damaged|cut short"),
        (lambda data: HEAD + zlib.compress(b"\x93\x01\x02\x03"), "damaged"),
        (lambda data: HEAD + zlib.compress(bytes(2 << 20)), "larger than the limit"),
        (lambda data: HEAD + zlib.compress(tape.encode(tape.Tape("x", 0, []))), "its level"),
    ],
)
def test_a_bad_file_is_refused_in_one_line(tmp_path, monkeypatch, spoil, cause):
    monkeypatch.setattr(parcel, "MOST_BYTES", 1 << 20)
    path = tmp_path / "a.rec"
    record(path, 70)
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(BadInputError, match=cause) as caught:
        replay(path)
    assert str(caught.value).startswith(str(path))
    assert "\n" not in str(caught.value)


def test_an_unwritable_path_is_refused_before_the_flight(tmp_path):
    for path in (tmp_path / "missing" / "a.rec", tmp_path):
        with pytest.raises(BadInputError, match="cannot write"):
            Recorder(path, load_level("picket"), 0)


def test_an_earlier_recording_survives_until_the_new_one_is_whole(tmp_path):
    world = record(tmp_path / "a.rec", 60)
    Recorder(tmp_path / "a.rec", load_level("picket"), 0)
    assert replay(tmp_path / "a.rec").state_hash() == world.state_hash()
