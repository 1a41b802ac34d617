"""Travel between worlds: the frame that carries the ship, the warp drive and the autopilot."""
