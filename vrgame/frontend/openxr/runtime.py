"""Finding an OpenXR runtime with a headset, or saying what is missing and how to mend it."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from ctypes import cast
from pathlib import Path
from typing import Any

import xr

from vrgame.errors import UnavailableError
from vrgame.frontend.openxr.calls import XrError, raw, succeeded
from vrgame.gpu import egl, native

STEREO = xr.ViewConfigurationType.PRIMARY_STEREO

_OPENGL = "XR_KHR_opengl_enable"
_EGL = "XR_MNDX_egl_enable"
_DEPTH = "XR_KHR_composition_layer_depth"
_MASK = "XR_KHR_visibility_mask"
_PRESENCE = "XR_EXT_user_presence"
_EYES = "XR_EXT_eye_gaze_interaction"
_JOINTS = "XR_EXT_hand_tracking"
_GESTURES = "XR_EXT_hand_interaction"
_START_ONE = "start SteamVR, Meta Quest Link, Monado or WiVRn, and make it the active runtime"


class Runtime:
    """An instance and its headset. Raises `UnavailableError`."""

    def __init__(
        self, make_current: Callable[[], None] = lambda: None, binding: Any = None
    ) -> None:
        """Both are of the GL context that a session will be given."""
        self._make_current = make_current
        offered = _offered_extensions()
        if _OPENGL not in offered:
            raise UnavailableError(
                "the active OpenXR runtime lacks OpenGL; make SteamVR or Monado the active one"
            )
        if not (binding and binding.type is xr.StructureType.GRAPHICS_BINDING_EGL_MNDX):
            offered.discard(_EGL)
        elif _EGL not in offered:
            raise UnavailableError(
                "the active OpenXR runtime needs an X11 window; on Wayland, install Xwayland"
            )
        self.takes_depth, self.has_mask = _DEPTH in offered, _MASK in offered
        self.instance, tracking = _create_instance(offered)
        self.knows_gestures = _GESTURES in tracking
        self.name = "the OpenXR runtime"
        try:
            self.name = _text(xr.get_instance_properties(self.instance).runtime_name)
            self.system = xr.get_system(self.instance)
            self.headset = _text(xr.get_system_properties(self.instance, self.system).system_name)
            self._ask_requirements()
            eyes = xr.enumerate_view_configuration_views(self.instance, self.system, STEREO)
        except XrError as error:
            self.close()
            raise UnavailableError(
                f"{self.name} finds no headset ({cause_of(error)}); plug it in and switch it on"
            ) from None
        self.eye_size: tuple[int, int] = (
            max(eye.recommended_image_rect_width for eye in eyes),
            max(eye.recommended_image_rect_height for eye in eyes),
        )
        # A runtime offers an extension whether or not this headset has the cameras for it.
        self.tracks_eyes = _EYES in tracking and bool(
            self._filled(xr.SystemEyeGazeInteractionPropertiesEXT()).supports_eye_gaze_interaction
        )
        self.tracks_hands = _JOINTS in tracking and bool(
            self._filled(xr.SystemHandTrackingPropertiesEXT()).supports_hand_tracking
        )

    def path(self, name: str) -> int:
        return int(xr.string_to_path(self.instance, name).value)

    def function(self, name: str) -> Any:
        """One of an extension's. pyopenxr's wrappers are in `xr.ext`, which fails on Linux."""
        return cast(xr.get_instance_proc_addr(self.instance, name), getattr(xr, f"PFN_{name}"))

    def restore_context(self) -> None:
        """SteamVR on Linux may leave its own context current, or a GL error that it trips on."""
        if self._is_steamvr_on_linux:
            self._make_current()
            native.forget_error()

    def close(self) -> None:
        # SteamVR on Linux hangs in this call; pyopenxr ships a layer that leaves it out too.
        if not self._is_steamvr_on_linux:
            with suppress(XrError):
                xr.destroy_instance(self.instance)

    @property
    def _is_steamvr_on_linux(self) -> bool:
        return sys.platform == "linux" and self.name.startswith("SteamVR")

    def _filled(self, properties: Any) -> Any:
        """Left blank if the runtime refuses."""
        raw.xrGetSystemProperties(self.instance, self.system, xr.SystemProperties(next=properties))
        return properties

    def _ask_requirements(self) -> None:
        """A session is refused unless this has been asked."""
        ask = self.function("xrGetOpenGLGraphicsRequirementsKHR")
        succeeded(xr.Result(ask(self.instance, self.system, xr.GraphicsRequirementsOpenGLKHR())))


def graphics_binding() -> Any:
    """The current GL context, as a session is given it."""
    if sys.platform == "win32":
        return xr.GraphicsBindingOpenGLWin32KHR(*native.wgl_handles())
    if handles := native.glx_handles():
        return xr.GraphicsBindingOpenGLXlibKHR(*handles)
    kinds = [kind for _, kind in xr.GraphicsBindingEGLMNDX._fields_]
    return xr.GraphicsBindingEGLMNDX(*map(cast, egl.current_handles(), kinds))


def cause_of(error: Exception) -> str:
    """OpenXR's own name for an error, which is what a search finds."""
    result = error.get_result_enum() if isinstance(error, xr.exception.ResultException) else None
    return f"XR_{result.name}" if result else str(error)


def _offered_extensions() -> set[str]:
    try:
        return {_text(one.extension_name) for one in xr.enumerate_instance_extension_properties()}
    except XrError:
        chosen = os.environ.get("XR_RUNTIME_JSON")
    if not chosen:
        raise UnavailableError(f"no OpenXR runtime is active, or it will not load; {_START_ONE}")
    fault = "names no runtime that loads" if Path(chosen).is_file() else "is not a file"
    raise UnavailableError(f"XR_RUNTIME_JSON is {chosen}, which {fault}; correct or unset it")


def _create_instance(offered: set[str]) -> tuple[xr.Instance, set[str]]:
    """With the extensions for eyes and hands that were granted."""
    usual = offered & {_OPENGL, _EGL, _DEPTH, _MASK, _PRESENCE}
    if tracking := offered & {_EYES, _JOINTS, _GESTURES}:
        with suppress(UnavailableError):
            return _instance_with(sorted(usual | tracking)), tracking
    return _instance_with(sorted(usual)), set()


def _instance_with(extensions: list[str]) -> xr.Instance:
    # Everything used is in OpenXR 1.0, and some runtimes refuse a request for more.
    game = xr.ApplicationInfo("Perigee", engine_name="vrgame", api_version=xr.Version(1, 0, 0))
    try:
        return xr.create_instance(
            xr.InstanceCreateInfo(application_info=game, enabled_extension_names=extensions)
        )
    except XrError as error:
        raise UnavailableError(
            f"the OpenXR runtime does not answer ({cause_of(error)}); {_START_ONE}"
        ) from None


def _text(name: bytes) -> str:
    return name.decode(errors="replace")
