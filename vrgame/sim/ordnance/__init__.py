"""Missiles, torpedoes, decoys and flak."""
