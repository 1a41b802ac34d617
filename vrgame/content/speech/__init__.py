"""What the ship and the wingmen can say: the lines in `audio/speech/`, and their recordings."""
