"""The holograms of the building mode: the belt, the legend, handles and signs."""
