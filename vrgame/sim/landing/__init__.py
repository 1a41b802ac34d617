"""Gear, and what it comes down on."""
