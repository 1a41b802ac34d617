"""The keys and buttons that change a setting with no menu."""

from collections.abc import Iterator, Sequence

from vrgame.content.settings import Settings, Value
from vrgame.frame.input import Button, FrameInput
from vrgame.modes.bindings import Switch
from vrgame.modes.controls.devices import OVERLAY

Changes = Iterator[tuple[str, Value]]


def keyed(frame: FrameInput, settings: Settings) -> Changes:
    """At any time."""
    if OVERLAY in frame.pressed:
        yield "graphics.overlay", not settings.graphics.overlay
    if Button.F11 in frame.pressed:
        yield "graphics.full_screen", not settings.graphics.full_screen


def switched(switches: Sequence[Switch], settings: Settings, tracked: bool) -> Changes:
    """In flight."""
    if Switch.STABILISERS in switches:
        yield "controls.stabilisers", not settings.controls.stabilisers
    if Switch.CAMERA in switches and not tracked:
        yield "graphics.camera", settings.graphics.camera.following.value
    if Switch.CHASE in switches and not tracked:
        yield "driving.chase", not settings.driving.chase
