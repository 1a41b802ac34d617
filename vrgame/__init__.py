"""Perigee: a space-flight game for OpenXR headsets and flat screens."""

__version__ = "0.1.0"
