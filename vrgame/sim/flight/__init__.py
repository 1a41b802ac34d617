"""How ships move when nothing touches them."""
