"""Holograms in the cockpit: pointers, menus and instruments."""
