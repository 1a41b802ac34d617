"""Drivetrains, and all else that a signal works. docs/drivetrains.md tells how."""
