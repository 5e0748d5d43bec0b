"""Games outside class. Each is a private room with one table."""
