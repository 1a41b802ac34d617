"""What a script's guidance looks like."""
