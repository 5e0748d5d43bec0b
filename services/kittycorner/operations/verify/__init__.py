"""Checking the logs against the rules, and the projections against the logs."""
