"""A real OpenXR runtime with no headset, GPU or desktop, for developers and tests."""
