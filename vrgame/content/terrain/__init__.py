"""The ground of solid worlds, as functions that the simulation and the renderer share."""
