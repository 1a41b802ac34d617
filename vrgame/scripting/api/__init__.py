"""What scripts can call. Each class is a table in Lua, and each public method a function in it."""
