"""A thin layer over OpenXR. Only playing in a headset, and the doctor, import it."""

import os

# pyopenxr imports OpenGL, which must have been set up by then.
import vrgame.gpu  # noqa: F401

# The loader says "no runtime" in six lines; the game says it in one.
os.environ.setdefault("XR_LOADER_DEBUG", "none")

# Importing pyopenxr adds its own API layers to those that the user chose. Its validation layer is
# built without X11, and would be loaded beside theirs and refuse every session.
_chosen_layers = os.environ.get("XR_API_LAYER_PATH")

import xr  # noqa: E402, F401

if _chosen_layers:
    os.environ["XR_API_LAYER_PATH"] = _chosen_layers
