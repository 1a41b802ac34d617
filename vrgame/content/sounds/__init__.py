"""Sounds, rendered from the recipes in `audio/`."""

from vrgame.content.sounds.bank import Unkept, prepare

__all__ = ["Unkept", "prepare"]
