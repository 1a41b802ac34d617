"""Maps: designed ground that is laid into a world, and what stands on it."""
