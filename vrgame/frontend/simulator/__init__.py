"""A simulated headset, worn by the mouse and keys or by a script."""
