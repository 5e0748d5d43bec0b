"""For many processes: logs in JetStream, and requests through queue groups."""
