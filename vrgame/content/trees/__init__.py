"""Trees and bushes, grown from recipes."""
