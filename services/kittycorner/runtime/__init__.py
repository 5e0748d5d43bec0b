"""What every service runs on: the store, SQL, settings, logging and metrics."""
