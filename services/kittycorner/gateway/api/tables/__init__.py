"""Reading a table, and playing at it."""
