"""Sounds, rendered from the recipes in `audio/`."""

from vrgame.content.sounds.bank import prepare

__all__ = ["prepare"]
