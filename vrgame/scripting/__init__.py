"""Lua scripts, such as mods: their sandbox, and all that they can ask of the game."""
