"""Working the ship by looking: the side panels, the helm, and flying with the head alone."""
