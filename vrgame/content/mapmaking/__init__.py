"""Turns a flat picture into a map of a whole planet."""
