"""What the player is doing now, and how their input becomes commands."""
