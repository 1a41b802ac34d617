"""What a player sees and hears of a race."""
