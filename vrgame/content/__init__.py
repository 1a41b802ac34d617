"""Typed, checked game data: levels, ships, parts, models, the look, settings and fonts."""
