"""Bindings: from any key, button or axis of any device to any action."""
