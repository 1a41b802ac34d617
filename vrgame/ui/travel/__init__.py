"""The instruments that only an expedition has, one to a file."""
