"""The flight instruments, one to a file."""
