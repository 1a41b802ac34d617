"""Drives a rover by the commands that a person sends."""
