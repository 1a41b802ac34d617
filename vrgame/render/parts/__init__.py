"""Chooses and lists the parts of constructions, for `passes/parts.py` to draw."""
