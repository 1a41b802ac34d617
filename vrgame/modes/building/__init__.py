"""The building mode: a belt of tools, worked by a pointer while the player walks."""
