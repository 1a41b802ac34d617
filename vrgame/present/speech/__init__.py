"""Decides who says what, and when. It needs no sound device, since captions do not."""
