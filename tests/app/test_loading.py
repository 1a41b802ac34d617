"""The first start, and the cache that it fills."""

import os
import time

from tests.app.rig import level
from vrgame.app import preparation
from vrgame.app.preparation import SHELF_LIFE, prepare, sweep_cache
from vrgame.maths.pose import Pose


def test_the_workers_fill_the_cache_behind_a_view_that_follows_the_head(
    display, lit, tmp_path, monkeypatch
):
    monkeypatch.setattr(preparation, "_ledger", lambda: tmp_path / "ready")
    shown, loaded = [], level('[player]\nship = "bomber"')

    def show(scene, feedback):
        shown.append(scene)
        display.frontend.head = Pose((0.001 * len(shown), 0.0, 0.0))

    monkeypatch.setattr(display, "show", show)
    display.load(loaded)
    heads = [scene.views[0].seat_from_eye.position[0] for scene in shown]
    assert len(heads) > 3 and heads == sorted(set(heads))
    assert all(len(scene.holograms) > 20 for scene in shown)
    assert list(prepare(loaded)) == [], "a second start has nothing to prepare"
    later = level('[place]\nhour = 3\n[player]\nship = "bomber"')
    assert list(prepare(later)) == [], "nor has a level that needs nothing new"


def test_a_recording_added_to_a_mod_is_prepared_behind_the_loading_view(home):
    before = preparation._ledger()
    (home / "mods" / "mine" / "audio").mkdir(parents=True)
    (home / "mods" / "mine" / "audio" / "Own-Gun.WAV").touch()
    assert preparation._ledger() != before


def test_sweeping_takes_only_the_games_own_stale_entries(tmp_path, monkeypatch):
    monkeypatch.setenv("VRGAME_CACHE", str(tmp_path))
    digest, long_ago = "0123456789abcdef", time.time() - SHELF_LIFE - 60
    stale = ["built/old.npz", f"kernels/{digest}/index", "built/notes.txt", "kernels/mine/notes"]
    for name in [*stale, "built/new.npz", f"ready/{digest}"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    for name in [*stale, f"kernels/{digest}", "kernels/mine"]:
        os.utime(tmp_path / name, (long_ago, long_ago))
    sweep_cache()
    left = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()}
    assert left == {"built/new.npz", "built/notes.txt", "kernels/mine/notes"}
