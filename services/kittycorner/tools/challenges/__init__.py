"""Finds, proves and grades the challenges."""
