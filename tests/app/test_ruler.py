"""The ruler that the comfort tests rely on finds each kind of fault."""

import pytest

from tests.app.ruler import Print, text_faults
from vrgame.ui.panel import Panel

PANEL, INK = Panel.towards(20, -10, 0.7), (1.0, 1.0, 1.0, 1.0)
WORDS = PANEL.text((0, 0), "Fly, ace", INK)


def test_text_is_read_back_from_its_quads():
    both = WORDS + PANEL.text((0, -1.7), "Jiffy щёлк", INK)
    assert Print(both).lines == ["Fly, ace", "Jiffy щёлк"]
    assert text_faults(both) == []


@pytest.mark.parametrize(
    ("quads", "fault"),
    [
        (Panel.towards(0, 0, 0.45).text((0, 0), "Fly, ace", INK), "is too near"),
        (PANEL.text((0, 0), "Fly, ace", INK, 0.98), "is too small"),
        (WORDS + PANEL.text((3, 0.6), "Other", INK), "overlaps other text"),
        (WORDS + PANEL.plate((3, 0), (2, 2)), "is behind a plate"),
        (PANEL.text((0, 0), "Fly, ace…", INK), "is cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_found_and_names_its_line(quads, fault):
    assert any("Fly, ace" in found and fault in found for found in text_faults(quads))
