"""Gamepads, sticks, throttles, pedals and wheels, beside any frontend."""
