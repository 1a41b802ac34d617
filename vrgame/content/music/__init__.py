"""Music, rendered from the scores in `audio/music/`."""
