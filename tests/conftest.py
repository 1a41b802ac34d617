import os
import shutil
import time
from contextlib import closing
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings

from vrgame.content import look
from vrgame.content.language import ENGLISH, use_language

os.environ["ALSOFT_DRIVERS"] = "null"  # No test plays through the real speakers.

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes():
    """Fill the cache first, or each of the processes that share the tests would compile it all."""
    from vrgame.app.preparation import prepare
    from vrgame.content.level import load_level

    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("VRGAME_HOME", folder)
        for name in ("first-contact", "expedition"):
            for _ in prepare(load_level(name), audible=True):
                time.sleep(0.2)


@pytest.fixture(autouse=True)
def any_home(request, tmp_path_factory, monkeypatch):
    """No test reads or writes the real user's files. What the game has read of its own is cached
    by the home's path, so tests that write no mods share one, emptied after each."""
    folder = tmp_path_factory.getbasetemp() / "home"
    own = request.getfixturevalue("home") if "home" in request.fixturenames else None
    monkeypatch.setenv("VRGAME_HOME", str(own or folder))
    yield
    look._IN_USE.pop(folder, None)
    has_content = any((folder / name).exists() for name in ("mods", "blueprints", "look.toml"))
    shutil.rmtree(folder, ignore_errors=True)
    assert not has_content, "a test that adds content needs the `home` fixture"


@pytest.fixture
def home(tmp_path):
    """One of the test's own."""
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def english():
    """No test leaves another in a foreign language."""
    yield
    use_language(ENGLISH)


@pytest.fixture(scope="session")
def gl_faults():
    """The debug log of one headless GL context, which stays current for the whole session."""
    from vrgame.gpu.context import offscreen_context
    from vrgame.gpu.debug import DebugLog

    with offscreen_context(debug=True), closing(DebugLog()) as log:
        yield log


@pytest.fixture(scope="session")
def gl(gl_faults):
    """A current GL context. A test that uses it fails if the driver reports a fault."""


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    result = yield
    if log := item.funcargs.get("gl_faults"):
        assert not log.take(), "the GL driver reported faults"
    return result
