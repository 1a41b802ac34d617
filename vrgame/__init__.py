"""Perigee: a space-flight game for OpenXR headsets and flat screens."""
