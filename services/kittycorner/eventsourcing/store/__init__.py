"""The event store, on SQLite or NATS."""
