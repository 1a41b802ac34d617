"""Where time and input come from and pictures go: a headset, a window or nowhere visible."""

import os

# OpenXR binds OpenGL through X11, so a Wayland desktop is used through Xwayland where it has one.
# glfw reads this when it is imported.
if os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland":
    _VARIANT = "x11" if os.environ.get("DISPLAY") else "wayland"
    os.environ.setdefault("PYGLFW_LIBRARY_VARIANT", _VARIANT)
