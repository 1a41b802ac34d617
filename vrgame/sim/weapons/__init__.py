"""Guns, turrets, bolts and the harm they do."""
