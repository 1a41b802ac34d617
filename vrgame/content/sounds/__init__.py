"""Sounds, rendered from the recipes in `audio/`."""

from vrgame.content.sounds.bank import forget, prepare

__all__ = ["forget", "prepare"]
