"""Races as levels describe them, and the courses that follow from that."""
