"""The pages of the game's menus."""
