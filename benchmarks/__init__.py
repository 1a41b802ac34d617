"""Perigee against the other ways to write a space battle in Python. See docs/peers.md."""
