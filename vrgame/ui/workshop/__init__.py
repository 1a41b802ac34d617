"""How the workshop's panels hang and look: their places, pictures and measures."""
