"""What a frame shows of a star system: where its bodies are, and the light that they give."""
