"""Scripted flights: a file wears the headset, breaks it, and says what should follow."""
