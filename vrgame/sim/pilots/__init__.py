"""The pilots, who see the world and work the same controls as the player."""
