"""What a level makes happen: arrivals, objectives, the radio and the outcome."""
