"""The build tools and their history. They change the world only by `Edit` commands."""
