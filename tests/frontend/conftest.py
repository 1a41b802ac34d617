import pytest

from lab.display import virtual_display
from lab.monado import monado
from lab.validation import Validation
from lab.wearer import Wearer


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
