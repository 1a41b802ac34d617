"""What `run.py` decides to do. CI runs it for real, on a fresh machine."""

import os
import re
import shutil
import tomllib

import pytest

import run


@pytest.fixture
def steps(tmp_path, monkeypatch):
    """Notes each slow step in place of taking it, in a copy of the project's pins."""
    taken = []

    def create(folder):
        taken.append("create")
        for python in (folder / "bin/python", folder / "Scripts/python.exe"):
            python.parent.mkdir(parents=True)
            python.touch()

    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(run.ROOT / name, tmp_path)
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "create", create)
    monkeypatch.setattr(run.subprocess, "call", lambda *_, **__: taken.append("pip"))
    return taken


def test_packages_are_installed_again_only_when_the_pins_change(steps):
    run.environment()
    with (run.ROOT / "pyproject.toml").open("a") as file:
        file.write("\n# Not a pin.\n")
    run.environment()
    assert steps == ["create", "pip"]
    with (run.ROOT / "constraints.txt").open("a") as file:
        file.write("another==1\n")
    run.environment()
    assert steps == ["create", "pip", "pip"]


def test_a_failed_install_is_tried_again(steps, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(run.subprocess, "call", lambda *_, **__: 1)
        with pytest.raises(SystemExit, match="could not be installed"):
            run.environment()
    run.environment()
    assert steps == ["create", "pip"]


def test_a_user_who_may_not_install_is_given_the_exact_line(monkeypatch, capsys):
    monkeypatch.setattr(run.shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr(os, "geteuid", lambda: 1000, raising=False)
    run.install(run.missing({"libnowhere.so.1": "libnowhere1", "Xvfb": "xvfb"}))
    assert capsys.readouterr().err.endswith("\n    sudo apt-get install libnowhere1 xvfb\n")


def test_tests_are_left_out_aloud_but_never_in_ci(steps, monkeypatch, capsys):
    monkeypatch.setattr(run, "provide", lambda _: None)
    monkeypatch.setattr(run, "tests_that_cannot_run", lambda _: {"monado": "install it."})
    monkeypatch.delenv("VRGAME_ALL_TESTS", raising=False)
    run.main(["test"])
    assert "'monado' were left out: install it." in capsys.readouterr().err
    monkeypatch.setenv("VRGAME_ALL_TESTS", "1")
    with pytest.raises(SystemExit, match="a failure"):
        run.main(["test"])


def test_every_dependency_is_pinned_to_a_version_and_to_no_address():
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text())["project"]
    pins = (run.ROOT / "constraints.txt").read_text()
    wanted = [*project["dependencies"], *project["optional-dependencies"]["test"]]
    names = {re.match(r"[\w-]+", requirement)[0] for requirement in wanted}
    assert names <= set(re.findall(r"^([\w-]+)==", pins, re.MULTILINE))
    assert "://" not in pins
