"""What is built in the player's yard, as it is seen."""
