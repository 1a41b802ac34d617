"""The scanner, and what it finds."""
