"""The plain values that pass between packages in one frame."""
