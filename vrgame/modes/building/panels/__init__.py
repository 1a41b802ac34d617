"""The workshop's panels: a file for the pages of each, and the rack that holds them."""
