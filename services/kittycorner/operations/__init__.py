"""What operators do to an installation: look, verify, rebuild, back up and restore."""
