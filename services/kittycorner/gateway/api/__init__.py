"""The HTTP API, with a folder for each feature."""
