"""For one process: logs in a SQLite file."""
