"""Recordings: a level, a seed and the commands that were sent, from which a game runs again."""
