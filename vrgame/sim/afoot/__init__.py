"""Out of the seat: the character controller, doors and the ramp."""
