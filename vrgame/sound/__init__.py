"""Plays each frame's `Soundscape` through OpenAL Soft."""
