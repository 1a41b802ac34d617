"""`vrgame translate`: finds the texts that a player reads, and keeps catalogues up with them."""
