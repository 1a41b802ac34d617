from contextlib import ExitStack, closing

import pytest

from lab.display import virtual_display
from lab.monado import monado
from lab.validation import Validation
from lab.wearer import Wearer
from tests.frontend.scripted import TO_FOCUS, Scripted, step
from vrgame.frontend.openxr.headset import Headset


@pytest.fixture
def desktop():
    with virtual_display(800, 600) as display:
        yield display


@pytest.fixture
def runtime():
    with monado(scale=25) as running:
        yield running


@pytest.fixture
def validation(runtime, tmp_path):
    return Validation(runtime.installation, tmp_path)


@pytest.fixture
def wearer(runtime):
    with Wearer(runtime.door) as connected:
        yield connected


@pytest.fixture
def script(monkeypatch, gl):
    scripted = Scripted(monkeypatch)
    yield scripted
    assert scripted.faults == []


@pytest.fixture
def wear(script):
    """Opens the headset on the runtime as the test has set it up, and plays a first frame."""
    with ExitStack() as opened:

        def open_headset(states=TO_FOCUS):
            headset = opened.enter_context(closing(Headset(None, lambda: None)))
            script.enter(*states)
            step(headset)
            return headset

        yield open_headset
